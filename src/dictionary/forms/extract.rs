//! Taking the entries out of a text, in the way that its form asks for.

use std::cell::OnceCell;

use super::affixes::Affixes;
use super::fields;
use super::rows::{Row, Survey, example, rows};
use super::table::Table;
use super::{detect, first_word, hunspell, json, source};
use crate::dictionary::entries::{Entries, is_in_single_quotes};
use crate::dictionary::error::ReadError;
use crate::dictionary::format::Format;
use crate::dictionary::note::NoteKind;
use crate::monitor::Monitor;
use crate::text::unquote;

/// What a file's name and its neighbours tell.
#[derive(Default)]
pub struct Clues {
    pub is_csv: bool,
    pub affixes: Option<Affixes>,
}

/// Delivers the entries of `text`, read in the `named` form or else in the one detected.
pub fn extract(
    text: &str,
    named: Option<Format>,
    clues: &Clues,
    entries: &mut Entries,
    monitor: &Monitor,
) -> Result<(), ReadError> {
    let surveyed = OnceCell::new();
    let survey = || surveyed.get_or_init(|| Survey::of(text));
    let format = named.map_or_else(|| detect::format_of(text, survey), Ok)?;
    let deserves_note = format == Format::Hunspell
        || (named.is_none() && !matches!(format, Format::Lines | Format::Json));
    if deserves_note && let Some(row) = example(rows(text)) {
        entries.note(NoteKind::Form(format), Some(row.number), row.content);
    }
    let mut rows = rows(text).take_while(|_| monitor.check().is_ok()).peekable();
    match format {
        Format::Lines => {
            let is_header = |row: &Row| {
                matches!(unquote(row.content).to_lowercase().as_str(), "word" | "words")
            };
            if let Some(header) =
                rows.next_if(|row| clues.is_csv && named.is_none() && is_header(row))
            {
                entries.note(NoteKind::Header, Some(header.number), header.content);
            }
            if named.is_none() && has_underlined_heading(text) {
                let top = rows.by_ref().take_while(|row| !is_underline(row.content));
                for header in top {
                    entries.note(NoteKind::Header, Some(header.number), header.content)
                }
            }
            for row in rows {
                read_line(row, entries);
            }
        }
        Format::FirstColumn => {
            let table = Table::best_fit(&survey().sample);
            let totals =
                survey().last.filter(|last| named.is_none() && table.is_row_of_totals(last, text));
            table.read(
                rows.filter(|row| totals.is_none_or(|totals| totals.number != row.number)),
                entries,
            );
            if let Some(row) = totals {
                entries.note(NoteKind::Total, Some(row.number), row.content);
            }
        }
        Format::AllWords => {
            let keeps_phrases_whole = named.is_none() && detect::is_delimited(&survey().sample);
            for row in rows {
                for word in fields::words(row.content, keeps_phrases_whole) {
                    entries.add(Some(row.number), word);
                }
            }
        }
        Format::FirstWord => first_word::read(&survey().sample, rows, entries),
        Format::Source => source::read(text, entries),
        Format::Hunspell => hunspell::read(rows, clues.affixes.as_ref(), entries),
        Format::Json => json::read(text, named.is_some(), entries)?,
    }
    Ok(monitor.check()?)
}

/// Whether the first lines leave open that the text is a bare word a line.
pub fn may_be_plain(text: &str) -> bool {
    !has_underlined_heading(text)
        && !rows(text).next().is_some_and(|row| is_in_single_quotes(row.content))
}

/// As PowerShell and Markdown write one.
fn has_underlined_heading(text: &str) -> bool {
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
