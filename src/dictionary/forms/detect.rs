//! Deciding a list's form from the file as a whole.

use std::collections::HashSet;

use super::fields::{self, DELIMITERS, FOREIGN_DELIMITERS, is_bare_word};
use super::rows::{Row, Survey, example};
use super::table::Table;
use super::{first_word, hunspell, json, source};
use crate::dictionary::error::ReadError;
use crate::dictionary::format::Format;
use crate::text::{excerpt, is_blank};

/// Fewer rows than this do not show what follows their words.
const FEWEST_ROWS: usize = 8;
const SAMPLE_WORDS: usize = 100_000;

/// `survey` is asked only if the text is made of rows.
pub(super) fn format_of<'a>(
    text: &str,
    survey: impl FnOnce() -> &'a Survey<'a>,
) -> Result<Format, ReadError> {
    if json::starts_like_json(text) && !(json::has_broken_syntax(text) && source::fits(text)) {
        return Ok(Format::Json);
    }
    if source::fits(text) {
        return Ok(Format::Source);
    }
    let &Survey { row_count, crowded_count, ref sample, .. } = survey();
    let unclear = |row: &Row, doubt: &str| {
        Err(ReadError::Ambiguous(format!("line {}, {}, {doubt}", row.number, excerpt(row.content))))
    };
    if hunspell::fits(sample, row_count) {
        return Ok(Format::Hunspell);
    }
    let has_evidence = row_count >= FEWEST_ROWS;
    if has_evidence && first_word::has_glued_words(sample) {
        return Ok(Format::FirstWord);
    }
    if crowded_count == 0 || crowded_count * 10 < row_count {
        let with_fields: Vec<&Row> =
            sample.iter().filter(|row| row.content.contains(FOREIGN_DELIMITERS)).collect();
        // Most Hunspell stems have flags, but far from all.
        if with_fields.len() >= 3 && with_fields.len() * 3 > sample.len() {
            return unclear(
                with_fields[0],
                "and many like it may each be one entry, or a word and its flags or data",
            );
        }
        return Ok(Format::Lines);
    }
    if Table::detect(sample).is_some() {
        return Ok(Format::FirstColumn);
    }
    if is_nothing_but_words(sample) {
        return Ok(Format::AllWords);
    }
    if has_evidence && first_word::has_definitions(sample) {
        return Ok(Format::FirstWord);
    }
    let is_phrase_or_word =
        |row: &Row| row.content.split(is_blank).all(|word| word.is_empty() || is_bare_word(word));
    if has_evidence
        && crowded_count * 2 < row_count
        && sample.iter().filter(|row| is_phrase_or_word(row)).count() * 10 >= sample.len() * 9
    {
        return Ok(Format::Lines);
    }
    let crowded = sample.iter().filter(|row| row.has_several_words());
    unclear(
        example(crowded).unwrap_or(&sample[0]),
        "may be a word and its definition, a phrase or several words",
    )
}

/// Whether tabs, commas or semicolons split the words, so that a space joins a phrase.
pub(super) fn is_delimited(sample: &[Row]) -> bool {
    sample.iter().filter(|row| row.content.contains(DELIMITERS)).count() * 2 >= sample.len()
}

/// Definitions and phrases are also words many a line. They give themselves away by punctuation, by repeating
/// small words, by coming in twos, or by a first column in alphabetical order when the rest is not.
fn is_nothing_but_words(sample: &[Row]) -> bool {
    let is_delimited = is_delimited(sample);
    let words_a_row = SAMPLE_WORDS / sample.len();
    let lines: Vec<Vec<&str>> = sample
        .iter()
        .map(|row| fields::words(row.content, is_delimited).take(words_a_row).collect())
        .collect();
    let words = lines.concat();
    let is_rare = |count: usize| count * 10 <= words.len();
    if !is_rare(words.iter().filter(|word| !is_bare_word(word)).count()) || words.is_empty() {
        return false;
    }
    if lines.len() == 1 {
        return true;
    }
    let repeats = words.len() - words.iter().collect::<HashSet<_>>().len();
    let has_many_a_line = lines.iter().filter(|line| line.len() >= 3).count() * 2 >= lines.len();
    let has_headwords = lines.len() >= 4
        && lines.is_sorted_by_key(|line| line.first().map(|word| word.to_lowercase()))
        && lines.iter().filter(|line| !line.is_sorted_by_key(|word| word.to_lowercase())).count()
            * 2
            > lines.len();
    has_many_a_line && is_rare(repeats) && !has_headwords
}
