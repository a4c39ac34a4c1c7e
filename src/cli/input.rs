//! The files that are read line by line: queries, hand-ins and boards.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wordladder::Monitor;
use wordladder::text::{self, Encoding, Line, LineError, Lines, excerpt};

use super::output::Output;
use super::output::phrases::grouped;

/// How large a file may be that is held as a whole.
#[derive(Clone, Copy)]
pub struct Limit {
    pub mib: usize,
    pub lines: usize,
    /// The kind of file.
    pub what: &'static str,
}

/// What messages call the file at `path`.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

pub struct Source {
    pub name: String,
    lines: Lines<'static>,
    monitor: Monitor,
    is_typed: bool,
    has_noted_encoding: bool,
}

impl Source {
    /// `-` is standard input. `fallback` is the encoding of lines that are not UTF-8.
    pub fn open(path: &Path, fallback: Option<Encoding>, monitor: &Monitor) -> Result<Self> {
        let name = name_of(path);
        let is_typed = path == Path::new("-") && io::stdin().is_terminal();
        let lines = if path == Path::new("-") {
            Lines::new(io::stdin(), fallback)
        } else {
            let file = text::open(path, monitor).with_context(|| format!("cannot read {name}"))?;
            ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
            Lines::new(file, fallback)
        };
        Ok(Self { name, lines, monitor: monitor.clone(), is_typed, has_noted_encoding: false })
    }

    /// Waits for more lines, and gives all that have arrived; `None` at the end.
    pub fn next_lines(&mut self, output: &mut Output) -> Result<Option<Vec<Line>>> {
        self.monitor.check()?;
        let lines = if self.is_typed {
            output.while_waiting(|| self.lines.next())
        } else {
            self.lines.next()
        };
        let Some(lines) = lines else { return Ok(None) };
        let lines = lines.with_context(|| format!("cannot read {}", self.name))?;
        for line in &lines {
            if let Some(encoding) = line.guessed_encoding
                && !self.has_noted_encoding
            {
                self.has_noted_encoding = true;
                let (name, number) = (&self.name, line.number);
                let example = excerpt(line.text.as_deref().unwrap_or(""));
                output.note(&format!(
                    "{name}: not UTF-8, so read as {encoding} (line {number}: {example}); \
                     --encoding overrules"
                ))?;
            }
        }
        Ok(Some(lines))
    }

    /// Every line, unless the file is past `limit`.
    pub fn all_lines(&mut self, limit: Limit, output: &mut Output) -> Result<Vec<Line>> {
        // A lost line may have been this long.
        const LOST_LINE_BYTES: usize = 64 << 10;
        let (mut all, mut byte_count) = (Vec::new(), 0);
        while let Some(lines) = self.next_lines(output)? {
            for line in &lines {
                byte_count += match &line.text {
                    Ok(text) => text.len() + 1,
                    Err(LineError::TooLong) => LOST_LINE_BYTES,
                    Err(_) => 1,
                };
            }
            all.extend(lines);
            let (name, Limit { mib, lines, what }) = (&self.name, limit);
            ensure!(
                byte_count <= mib << 20 && all.len() <= lines,
                "cannot read {name}: it is past the limit of {mib} MiB or {} lines for {what}",
                grouped(lines)
            );
        }
        Ok(all)
    }
}
