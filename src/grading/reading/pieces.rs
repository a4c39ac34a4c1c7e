//! Cutting a run of words that holds more than one ladder.

use std::ops::Range;

use super::claim::are_same_pair;
use super::setting::Setting;
use super::tokens::Word;

/// How far ahead the other end of a pair is looked for.
const LOOK_AHEAD: usize = 300;

/// Whether the words are steps that each repeat the end of the one before: `cat cot, cot cog`.
pub fn are_steps(words: &[&Word]) -> bool {
    let [first, inner @ .., last] = words else { return false };
    let is_doubled = |pair: &[&Word]| pair.len() == 2 && pair[0].text == pair[1].text;
    !inner.is_empty() && inner.chunks(2).all(is_doubled) && first.text != last.text
}

/// Cuts after an echo of the pair, as in `cat dog cat cot cog dog`, and where one known pair's
/// ladder ends and, with no move between them, another's begins.
pub fn pieces(words: &[&Word], setting: &Setting) -> Vec<Range<usize>> {
    let (mut pieces, mut start, mut echo) = (Vec::new(), 0, None);
    while start < words.len() {
        let rest = &words[start..];
        let length = if echo.is_none() && starts_with_echo(rest, setting) {
            echo = Some([rest[0], rest[1]]);
            2
        } else {
            first_ladder_length(rest, echo.take(), setting)
        };
        pieces.push(start..start + length);
        start += length;
    }
    pieces
}

fn starts_with_echo(words: &[&Word], setting: &Setting) -> bool {
    let [from, to, third, later @ ..] = words else { return false };
    if third.text != from.text && third.text != to.text {
        return false;
    }
    let echo = [from.text.as_ref(), &to.text];
    let is_answered = |last: &&Word| are_same_pair(echo, [&third.text, &last.text]);
    if from.text == to.text {
        return true;
    }
    if setting.is_move(from, to) {
        later.iter().take(1).chain(later.last()).any(is_answered)
    } else {
        !later.is_empty()
    }
}

fn first_ladder_length(words: &[&Word], echo: Option<[&Word; 2]>, setting: &Setting) -> usize {
    for length in 1..words.len() {
        let (first, last, rest) = (words[0], words[length - 1], &words[length..]);
        let is_echoed = echo.is_some_and(|[from, to]| {
            are_same_pair([&from.text, &to.text], [&first.text, &last.text])
        });
        if setting.is_move(last, rest[0]) || !(is_echoed || setting.is_pair(first, last)) {
            continue;
        }
        let starts_known_pair =
            rest.iter().take(LOOK_AHEAD).any(|later| setting.is_pair(rest[0], later));
        if starts_known_pair || starts_with_echo(rest, setting) {
            return length;
        }
    }
    words.len()
}
