//! The files that are read line by line: queries, hand-ins and boards.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wordladder::Monitor;
use wordladder::text::{Encoding, Line, LineError, Lines, excerpt};

use super::output::Output;

pub struct Source {
    pub name: String,
    lines: Lines<'static>,
    monitor: Monitor,
    has_noted_encoding: bool,
}

impl Source {
    /// `-` is standard input. `fallback` is the encoding of lines that are not UTF-8.
    pub fn open(path: &Path, fallback: Option<Encoding>, monitor: &Monitor) -> Result<Self> {
        let (name, lines) = if path == Path::new("-") {
            ("standard input".to_owned(), Lines::new(io::stdin(), fallback))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
            (name, Lines::new(file, fallback))
        };
        Ok(Self { name, lines, monitor: monitor.clone(), has_noted_encoding: false })
    }

    /// Waits for more lines, and gives all that have arrived; `None` at the end.
    pub fn next_lines(&mut self, output: &mut Output) -> Result<Option<Vec<Line>>> {
        self.monitor.check()?;
        let Some(lines) = self.lines.next() else { return Ok(None) };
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

    /// Every line, unless they hold more than `limit_mib` MiB. `what` names the kind of file.
    pub fn all_lines(
        &mut self,
        limit_mib: usize,
        what: &str,
        output: &mut Output,
    ) -> Result<Vec<Line>> {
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
            ensure!(
                byte_count <= limit_mib << 20,
                "cannot read {}: it is past the limit of {limit_mib} MiB for {what}",
                self.name
            );
            all.extend(lines);
        }
        Ok(all)
    }
}
