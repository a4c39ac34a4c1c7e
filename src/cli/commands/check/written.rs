//! A ladder on one line, as people write it.

use wordladder::{Dictionary, Move};

use super::claims::ClaimedLadder;
use crate::cli::queries::words;

/// Brings every arrow to `→`. The last three are what becomes of it when a Windows shell or editor misreads UTF-8.
pub fn with_plain_arrows(line: &str) -> String {
    const ARROWS: [&str; 10] = ["-->", "->", "=>", "⇒", " > ", " - ", " ? ", "ΓåÆ", "ÔåÆ", "â†’"];
    ARROWS.iter().fold(line.to_owned(), |line, arrow| line.replace(arrow, " → "))
}

/// The line without a leading `3.` or `3)`.
pub fn without_numbering(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')'])
        .filter(|after| rest.len() < line.len() && after.starts_with([' ', '\t']))
        .unwrap_or(line)
}

/// Words split by spaces, commas or arrows, perhaps in brackets, and perhaps followed by their cost or steps.
pub fn ladder_in(line: &str, dictionary: &Dictionary) -> ClaimedLadder {
    let is_word = |field: &str| dictionary.find(field).is_some();
    let bare = |field: &str| {
        if is_word(field) { field } else { field.trim_matches(|c| "[]():=.\"'".contains(c)) }
            .to_owned()
    };
    let number = |field: &str| {
        bare(field).trim_end_matches(".0").parse::<u64>().ok().filter(|_| !is_word(field))
    };
    let line = line.replace("cost=", "cost: ").replace("cost:", "cost: ");
    let mut fields = words(&line);
    fields.retain(|field| !bare(field).is_empty());

    if let [_, .., count, unit] = fields[..]
        && number(count).is_some()
        && matches!(bare(unit).as_str(), "step" | "steps")
    {
        fields.truncate(fields.len() - 2);
    }
    let cost = fields.last().filter(|_| fields.len() > 1).and_then(|field| number(field));
    if cost.is_some() {
        fields.pop();
        // "cost" is also a word, but as one it is bare and a move from the word before it.
        if let [.., before, label] = fields[..]
            && bare(label).eq_ignore_ascii_case("cost")
            && (label.len() > "cost".len()
                || Move::between(&dictionary.normalize(before), "cost").is_none())
        {
            fields.pop();
        }
    }
    ClaimedLadder {
        words: fields.into_iter().map(bare).collect(),
        cost,
        ..ClaimedLadder::default()
    }
}
