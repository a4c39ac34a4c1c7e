//! Splitting a line into fields, and telling what a field holds.

use crate::dictionary::entries::is_letter;
use crate::text::{is_blank, unquote};

/// In order of trust: a line split by tabs often has commas inside its cells, and not the other way round.
pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// Signs that are part of an entry when a few lines have them, and split a table when most do.
pub(super) const FOREIGN_DELIMITERS: [char; 4] = ['|', ':', '=', '/'];

#[inline]
pub(super) fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (matches!(c, ';' | ',') || is_blank(c))
}

/// What follows the letters a to z that `text` starts with, in either case.
#[inline]
pub(super) fn after_ascii_word(text: &str) -> &str {
    &text[text.bytes().take_while(u8::is_ascii_alphabetic).count()..]
}

/// The fields of `line`, unquoted. A quote that is never closed is an ordinary character: frequency lists count
/// `"` as a word, and a strict CSV reader would swallow the lines after it.
pub(super) fn split(
    line: &str,
    is_delimiter: impl Fn(char) -> bool + Copy,
) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let protected = quoted_length(text, is_delimiter).unwrap_or(0);
        let delimiter = text[protected..].char_indices().find(|&(_, c)| is_delimiter(c));
        rest = delimiter.map(|(index, c)| &text[protected + index + c.len_utf8()..]);
        Some(unquote(delimiter.map_or(text, |(index, _)| &text[..protected + index])))
    })
}

/// The bytes up to the closing quote, if `text` starts with a quoted field.
fn quoted_length(text: &str, is_delimiter: impl Fn(char) -> bool) -> Option<usize> {
    if text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
        return None;
    }
    let mut rest =
        text.trim_start_matches(|c| is_blank(c) && !is_delimiter(c)).strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_doubled_quote) => rest = after_doubled_quote,
            None => return Some(text.len() - rest.len()),
        }
    }
}

/// The words of a line of many. Where only delimiters split, a phrase stays one field.
pub(super) fn words(line: &str, only_delimiters_split: bool) -> impl Iterator<Item = &str> {
    let splits =
        move |c| if only_delimiters_split { DELIMITERS.contains(&c) } else { is_separator(c) };
    split(line, splits).filter(|word| !word.is_empty())
}

/// Counts, ranks and shares as people write them: `5000`, `1,234.5`, `12.`, `(3)`, `4%`, `1.5e-06`.
pub(super) fn is_number(field: &str) -> bool {
    let is_number_part = |c: char| c.is_numeric() || is_blank(c) || ".,'+-−%():/$€£".contains(c);
    let has_digit = field.contains(char::is_numeric);
    has_digit && (field.chars().all(is_number_part) || field.parse::<f64>().is_ok())
}

/// What spreadsheets and programs write where a number is lacking.
pub(super) fn is_missing_value(field: &str) -> bool {
    let is_named =
        ["-", "na", "n/a", "null", "none"].iter().any(|name| field.eq_ignore_ascii_case(name));
    is_named || field.parse::<f64>().is_ok() || (field.starts_with('#') && field.len() > 1)
}

pub(super) fn is_phrase(field: &str) -> bool {
    field.contains(is_blank) && !is_number(field)
}

/// Letters, perhaps with apostrophes and hyphens: no sign of prose or markup.
pub(super) fn is_bare_word(field: &str) -> bool {
    field.contains(is_letter) && field.chars().all(|c| is_letter(c) || "'’-".contains(c))
}
