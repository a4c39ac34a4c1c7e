//! Opening the files that are read line by line: queries, ladders and boards.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wordladder::text::{Encoding, Line, Lines, excerpt};

use super::output::{Output, WriteError};

pub struct Source {
    pub name: String,
    reader: Box<dyn Read>,
}

pub fn standard() -> Source {
    Source { name: "standard input".to_owned(), reader: Box::new(io::stdin()) }
}

pub fn open(path: &Path) -> Result<Source> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
    Ok(Source { name, reader: Box::new(file) })
}

impl Source {
    /// Each item is the lines that have arrived. `fallback` is for those that are not UTF-8.
    pub fn batches(self, fallback: Option<Encoding>) -> impl Iterator<Item = Result<Vec<Line>>> {
        let Self { name, reader } = self;
        Lines::new(reader, fallback)
            .map(move |lines| lines.with_context(|| format!("cannot read {name}")))
    }
}

/// Says once for a source that its encoding was guessed.
#[derive(Default)]
pub struct EncodingNote {
    was_given: bool,
}

impl EncodingNote {
    pub fn due_for(&mut self, line: &Line) -> Option<String> {
        let encoding =
            line.guessed_encoding.filter(|_| !std::mem::replace(&mut self.was_given, true))?;
        let example = excerpt(line.text.as_deref().unwrap_or(""));
        Some(format!(
            "not UTF-8, so read as {encoding} (line {}: {example}); --encoding overrules",
            line.number
        ))
    }

    /// Writes the note about `source`, if `line` makes it due.
    pub fn give_if_due(
        &mut self,
        source: &str,
        line: &Line,
        output: &mut Output,
    ) -> Result<(), WriteError> {
        self.due_for(line).map_or(Ok(()), |note| output.note(&format!("{source}: {note}")))
    }
}
