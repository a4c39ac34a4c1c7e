//! The forms that word lists are saved in: telling which one a text has, and taking its entries out.

mod detect;
mod fields;
mod hunspell;
mod json;
mod table;

use std::fmt;

use super::ReadError;
use super::entries::Entries;
use super::note::NoteKind;
use crate::Monitor;
use crate::text::{is_comment, numbered_lines, unquote};
use fields::{DELIMITERS, is_separator};
use table::Table;

/// How the words of a list are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One entry a line. Lines of several words are skipped.
    Lines,
    /// A table, whose first column that is not numbers holds the words.
    FirstColumn,
    /// Many words a line.
    AllWords,
    /// A Hunspell `.dic` file, read as its stems.
    Hunspell,
    /// A JSON array of words, an object keyed by word, or an object holding one array of words.
    Json,
}

/// The name that users know the form by, such as `first-column`.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lines => "lines",
            Self::FirstColumn => "first-column",
            Self::AllWords => "all-words",
            Self::Hunspell => "hunspell",
            Self::Json => "json",
        })
    }
}

/// Whether `c` can take part in any form but a bare word a line.
pub(super) fn may_be_syntax(c: char) -> bool {
    c.is_ascii_digit()
        || is_separator(c)
        || detect::FOREIGN_DELIMITERS.contains(&c)
        || "\0#\"“[{`".contains(c)
}

/// A line with something to read on it.
#[derive(Clone, Copy)]
struct Row<'a> {
    number: usize,
    /// The whole line: in a table split by tabs, a leading tab is an empty cell.
    line: &'a str,
    /// The line without the blanks and empty fields around it.
    content: &'a str,
}

impl Row<'_> {
    fn has_several_words(&self) -> bool {
        self.content.contains(is_separator) && unquote(self.content).contains(is_separator)
    }
}

/// Passes over blank lines and comments.
fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    numbered_lines(text).filter_map(|(number, line)| {
        let mut content = line.trim_matches(is_separator);
        while let Some(shorter) =
            content.strip_suffix("\"\"").filter(|rest| rest.ends_with(DELIMITERS))
        {
            content = shorter.trim_end_matches(is_separator);
        }
        (!content.is_empty() && !is_comment(content)).then_some(Row { number, line, content })
    })
}

/// Delivers the entries of `text`, read in the `named` form or else in the one detected.
pub(super) fn extract(
    text: &str,
    named: Option<Format>,
    is_csv: bool,
    entries: &mut Entries,
    monitor: &Monitor,
) -> Result<(), ReadError> {
    let format = named.map_or_else(|| detect::format_of(text), Ok)?;
    let deserves_note = format == Format::Hunspell
        || (named.is_none() && !matches!(format, Format::Lines | Format::Json));
    if deserves_note && let Some(row) = rows(text).take(2).last() {
        entries.note(NoteKind::Form(format), Some(row.number), row.content);
    }
    let mut rows = rows(text).take_while(|_| monitor.check().is_ok()).peekable();
    match format {
        Format::Lines => {
            let is_header = |row: &Row| {
                matches!(unquote(row.content).to_lowercase().as_str(), "word" | "words")
            };
            if let Some(header) = rows.next_if(|row| is_csv && named.is_none() && is_header(row)) {
                entries.note(NoteKind::Header, Some(header.number), header.content);
            }
            if named.is_none() && has_underlined_heading(text) {
                let top = rows.by_ref().take_while(|row| !is_underline(row.content));
                top.for_each(|header| {
                    entries.note(NoteKind::Header, Some(header.number), header.content)
                });
            }
            rows.for_each(|row| read_line(row, entries));
        }
        Format::FirstColumn => Table::best_fit(&detect::sample(text)).read(rows, entries),
        Format::AllWords => {
            let keeps_phrases_whole =
                named.is_none() && detect::is_delimited(&detect::sample(text));
            for row in rows {
                fields::words(row.content, keeps_phrases_whole)
                    .for_each(|word| entries.add(Some(row.number), word));
            }
        }
        Format::Hunspell => hunspell::read(rows, entries),
        Format::Json => json::read(text, named.is_some(), entries)?,
    }
    Ok(monitor.check()?)
}

/// As PowerShell and Markdown write one.
pub(super) fn has_underlined_heading(text: &str) -> bool {
    rows(text).nth(1).is_some_and(|row| is_underline(row.content))
}

fn is_underline(line: &str) -> bool {
    line.len() >= 3 && line.bytes().all(|byte| matches!(byte, b'-' | b'='))
}

fn read_line(row: Row, entries: &mut Entries) {
    if row.has_several_words() {
        entries.note(NoteKind::Phrase, Some(row.number), row.content);
    } else {
        entries.add(Some(row.number), unquote(row.content));
    }
}
