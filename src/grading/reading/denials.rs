//! Recognising the many ways to say that there is no ladder.

use super::tokens::{Token, words_in};
use super::vocabulary::Sense;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denial {
    /// It is said in words: `no path`.
    Phrase,
    /// An empty or impossible value is printed: `None`, `[]`, `-1`.
    Value,
}

/// The first denial among `tokens`, and its index. `ends` are the indices of a pair's words.
pub fn denial_in(tokens: &[Token], ends: &[usize]) -> Option<(usize, Denial)> {
    if words_in(tokens).any(|(index, word)| word.means(Sense::Crash) && !ends.contains(&index)) {
        return None;
    }
    let mut start = 0;
    for clause in tokens.split_inclusive(|token| token.is_sign_in(":?!;>=(")) {
        let is_free = |index: usize| !ends.contains(&(start + index));
        let label = tokens[..start].iter().rev().take(3).find_map(Token::word);
        let is_digression =
            words_in(clause).any(|(index, word)| is_free(index) && word.means(Sense::Digression));
        if !is_digression {
            if let Some(index) = phrase_in(clause, is_free) {
                return Some((start + index, Denial::Phrase));
            }
            // `cat -> NULL` is a list of one word.
            let closes_list = ends.is_empty()
                && label.is_some_and(|label| !label.is_stock())
                && tokens[start - 1].is_sign_in(">")
                && clause.first().is_some_and(|token| token.is_word("null"));
            if !closes_list
                && !label.is_some_and(|label| label.means(Sense::Side))
                && let Some(index) = value_in(clause, is_free)
            {
                return Some((start + index, Denial::Value));
            }
        }
        start += clause.len();
    }
    None
}

fn phrase_in(clause: &[Token], is_free: impl Fn(usize) -> bool) -> Option<usize> {
    const REACH: usize = 4;
    let words: Vec<_> = words_in(clause).filter(|&(index, _)| is_free(index)).collect();
    for (place, &(index, word)) in words.iter().enumerate() {
        let mut later = words[place + 1..].iter().take(REACH).map(|(_, word)| word);
        let is_denial = match word.text.as_ref() {
            "cannot" | "can't" | "unable" => true,
            "no" if words.len() == 1 => true,
            "unknown" | "invalid" => later.any(|word| word.text.starts_with("word")),
            "failed" => later.any(|word| word.means(Sense::Achievement)),
            "different" => later.any(|word| word.text == "components"),
            _ if word.means(Sense::Negation) => {
                let denies_achievement = later
                    .clone()
                    .take_while(|word| word.is_stock())
                    .any(|word| word.means(Sense::Achievement));
                denies_achievement || later.any(|word| word.means(Sense::Ladder))
            }
            _ => word.means(Sense::Denial),
        };
        if is_denial {
            return Some(index);
        }
    }
    None
}

fn value_in(clause: &[Token], is_free: impl Fn(usize) -> bool) -> Option<usize> {
    /// The largest 32-bit integer, and so also what larger types start a search with.
    const ENDLESS: f64 = i32::MAX as f64;
    (0..clause.len()).filter(|&index| is_free(index)).find(|&index| {
        let after = &clause[index + 1..];
        let label = clause[..index].last();
        match &clause[index] {
            Token::Number(number) => {
                let has_unit = after
                    .first()
                    .is_some_and(|next| next.means(Sense::Time) || next.means(Sense::Count));
                let is_called_cost =
                    label.is_none_or(|label| label.is_sign() || label.means(Sense::Cost));
                *number == -1.0
                    || (*number == ENDLESS || *number > 1e18) && is_called_cost && !has_unit
            }
            Token::Word(word) if word.text == "n" => {
                matches!(after, [slash, a, ..] if slash.is_sign_in("/") && a.is_word("a"))
            }
            Token::Word(word) => {
                let is_in_sentence = after.first().is_some_and(|next| {
                    next.means(Sense::Connective)
                        || next.word().is_some_and(|next| !next.is_stock())
                });
                word.means(Sense::Nothing)
                    && !is_in_sentence
                    && label.is_none_or(|label| label.number().is_none() || after.is_empty())
            }
            Token::Sign('∞') => true,
            Token::Sign(open) => matches!(
                (open, after.first()),
                ('[', Some(Token::Sign(']'))) | ('{', Some(Token::Sign('}')))
            ),
        }
    })
}
