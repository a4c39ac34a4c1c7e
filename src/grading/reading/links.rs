//! The words of a line, and the separators between them.

use super::setting::Setting;
use super::tokens::{CLOSING, OPENING, QUOTES, Token, Word, shape, words_in};

/// A word, and what parts it from the one before.
pub struct Item<'t> {
    pub index: usize,
    pub word: &'t Word<'t>,
    /// The separator without its quotes, and with every number alike. Empty for a space.
    pub link: String,
    /// Whether the separator is one that ends a label or a sentence.
    pub is_break: bool,
    pub is_move: bool,
}

/// Marks the tokens that are part of a separator though they may be words.
pub fn asides(tokens: &[Token], setting: &Setting) -> Vec<bool> {
    let mut is_aside = vec![false; tokens.len()];
    mark_notes(tokens, &mut is_aside, setting);
    mark_joiners(tokens, &mut is_aside, setting);
    is_aside
}

/// The nearest word on either side of the tokens from `first` to `last`.
fn words_around<'t>(tokens: &'t [Token], first: usize, last: usize) -> Option<[&'t Word<'t>; 2]> {
    const REACH: usize = 6;
    let before = tokens[..first].iter().rev().take(REACH).find_map(Token::word)?;
    Some([before, tokens[last + 1..].iter().take(REACH).find_map(Token::word)?])
}

fn is_telling_move([a, b]: [&Word; 2], setting: &Setting) -> bool {
    setting.is_move(a, b) && !(a.is_stock() && b.is_stock())
}

/// A note in brackets on each step, as in `cat (cost 1) cot`.
fn mark_notes(tokens: &[Token], is_aside: &mut [bool], setting: &Setting) {
    const MAX_NOTE_TOKENS: usize = 12;
    let mut notes = Vec::new();
    for open in (0..tokens.len()).filter(|&index| tokens[index].is_sign_in(OPENING)) {
        let inside = tokens[open..].iter().take(MAX_NOTE_TOKENS);
        let Some(length) = inside.clone().position(|token| token.is_sign_in(CLOSING)) else {
            continue;
        };
        let mut words = inside.take(length).filter_map(Token::word).peekable();
        let follows_word = tokens[..open].iter().rev().take(3).any(|token| token.word().is_some());
        if follows_word && words.peek().is_some() && words.all(Word::is_stock) {
            notes.push((open, open + length));
        }
    }
    let shape_of = |&(open, close): &(usize, usize)| shape(&tokens[open..close], |_| false);
    let is_within_move = |&(open, close): &(usize, usize)| {
        words_around(tokens, open, close).is_some_and(|step| is_telling_move(step, setting))
    };
    let is_repeated =
        matches!(&notes[..], [first, second, ..] if shape_of(first) == shape_of(second));
    if is_repeated || notes.iter().any(is_within_move) {
        for (open, close) in notes {
            is_aside[open..=close].fill(true);
        }
    }
}

/// The `to` of `cat to cot to cog`, but not that of `do to go`.
fn mark_joiners(tokens: &[Token], is_aside: &mut [bool], setting: &Setting) {
    let is_joiner_at = |index: usize| tokens.get(index).is_some_and(is_joiner);
    for (index, joiner) in words_in(tokens).filter(|&(index, _)| is_joiner_at(index)) {
        let Some([before, after]) = words_around(tokens, index, index) else { continue };
        let follows_joiner = is_aside[index - 1] && is_joiner_at(index - 1);
        let alternates = is_joiner_at(index + 2) || is_joiner_at(index.wrapping_sub(2));
        let is_rung = setting.is_move(before, joiner) && setting.is_move(joiner, after);
        let joins_move = is_telling_move([before, after], setting) && !is_rung;
        is_aside[index] |= !follows_joiner && (alternates || joins_move);
    }
}

fn is_joiner(token: &Token) -> bool {
    ["to", "then", "into"].iter().any(|word| token.is_word(word))
}

pub fn items<'t>(tokens: &'t [Token<'t>], is_aside: &[bool], setting: &Setting) -> Vec<Item<'t>> {
    let mut items: Vec<Item> = Vec::new();
    for (index, word) in words_in(tokens).filter(|&(index, _)| !is_aside[index]) {
        let gap = items.last().map_or(0, |last| last.index + 1)..index;
        let mut link = String::new();
        for at in gap.filter(|&at| !tokens[at].is_sign_in(QUOTES)) {
            match &tokens[at] {
                Token::Word(joiner) if is_joiner(&tokens[at]) => link += &joiner.text,
                Token::Sign(sign) if !is_aside[at] => link.push(*sign),
                // A whole note counts as one number.
                _ if is_aside[at] && link.ends_with('0') => {}
                _ => link.push('0'),
            }
        }
        let is_move = items.last().is_some_and(|last| setting.is_move(last.word, word))
            && !is_key(word, &tokens[index + 1..]);
        items.push(Item {
            index,
            word,
            is_break: items.is_empty() || is_break(&link),
            link,
            is_move,
        });
    }
    items
}

/// As `end` is in `start: bend, end: blood`.
fn is_key(word: &Word, after: &[Token]) -> bool {
    let mut after = after.iter().filter(|token| !token.is_sign_in(QUOTES));
    word.is_stock()
        && after.next().is_some_and(|next| next.is_sign_in(":="))
        && after.next().is_some_and(|value| value.word().is_some_and(|value| !value.is_stock()))
}

/// Whether two separators are the same, except that only one may have a step's cost in it.
pub fn are_alike(a: &str, b: &str) -> bool {
    let signs = |link| str::chars(link).filter(|&c| !"0()[]+".contains(c));
    a == b || (signs(a).next().is_some() && signs(a).eq(signs(b)))
}

fn is_break(link: &str) -> bool {
    let count = |signs: &str| link.chars().filter(|&c| signs.contains(c)).count();
    // In `1. cat 2. cot` the dot belongs to the number.
    let link = link.replace("0.", "0").replace("0:", "0");
    let is_numbering = link.ends_with("0)") && count(OPENING) == 0;
    (count(OPENING) != count(CLOSING) && !is_numbering)
        || link.contains([':', '!', '.'])
        || (link.contains(['=', '?']) && !link.contains(['>', '<']))
}
