//! Words near one that the dictionary lacks.

use std::cmp::Reverse;

use super::spelling::MAX_WORD_LETTERS;
use super::word_id::WordId;
use super::words::Dictionary;

const MAX_EDITS: usize = 2;
/// How many alphabetical neighbours on each side are looked at, in each length.
const WINDOW: usize = 24;

impl Dictionary {
    /// Up to `limit` words that `typed` may be a slip for, likeliest first.
    ///
    /// Considers every word one edit away, and those two edits away that start much the same.
    pub fn suggestions(&self, typed: &str, limit: usize) -> Vec<WordId> {
        let typed = self.normalize(typed);
        let letters: Vec<char> = typed.chars().collect();
        if letters.len() > MAX_WORD_LETTERS + MAX_EDITS {
            return Vec::new();
        }
        let mut candidates = self.one_edit_away(&letters);
        if candidates.is_empty() && letters.len() > 2 * MAX_EDITS - 1 {
            candidates = self.alphabetical_neighbors(&letters);
        }
        let mut ranked: Vec<_> = (candidates.into_iter())
            .filter_map(|id| {
                let word = self.word(id);
                let edits = strsim::osa_distance(&typed, &word);
                let has_all_letters = letters.iter().all(|&c| word.contains(c));
                let shared_start = word.chars().zip(&letters).take_while(|(a, b)| a == *b).count();
                (1..=MAX_EDITS).contains(&edits).then_some((
                    edits,
                    !has_all_letters,
                    Reverse(shared_start),
                    id,
                ))
            })
            .collect();
        ranked.sort_unstable();
        ranked.dedup();
        let mut likeliest = self.alike_in_capitals(&typed);
        for (.., id) in ranked {
            if !likeliest.contains(&id) {
                likeliest.push(id);
            }
        }
        likeliest.truncate(limit);
        likeliest
    }

    /// ß is SS in capitals, so `STRASSE` may be meant as straße.
    fn alike_in_capitals(&self, typed: &str) -> Vec<WordId> {
        let one_replaced = typed
            .match_indices("ss")
            .map(|(at, _)| format!("{}ß{}", &typed[..at], &typed[at + 2..]));
        let spellings = one_replaced.chain([typed.replace("ss", "ß"), typed.replace('ß', "ss")]);
        let mut found: Vec<WordId> = spellings
            .filter(|spelling| spelling != typed)
            .filter_map(|spelling| self.find_exact(spelling.chars()))
            .collect();
        found.dedup();
        found
    }

    /// The words that one change, addition, removal or swap of neighbours makes of `typed`, with repeats.
    pub(crate) fn one_edit_away(&self, typed: &[char]) -> Vec<WordId> {
        let mut found = Vec::new();
        if typed.len() > MAX_WORD_LETTERS + 1 {
            return found;
        }
        let mut try_word = |start: &[char], middle: &[char], end: &[char]| {
            found.extend(self.find_exact(start.iter().chain(middle).chain(end).copied()));
        };
        for (start, rest) in (0..=typed.len()).map(|index| typed.split_at(index)) {
            for &c in self.alphabet().characters() {
                try_word(start, &[c], rest);
                if let [_, end @ ..] = rest {
                    try_word(start, &[c], end);
                }
            }
            if let [_, end @ ..] = rest {
                try_word(start, &[], end);
            }
            if let [first, second, end @ ..] = rest {
                try_word(start, &[*second, *first], end);
            }
        }
        found
    }

    fn alphabetical_neighbors(&self, typed: &[char]) -> Vec<WordId> {
        let letters = typed
            .iter()
            .map(|&c| self.alphabet().letter(c).unwrap_or(0))
            .chain(std::iter::repeat(0));
        (self.groups().filter(|group| group.layout.length.abs_diff(typed.len()) <= MAX_EDITS))
            .flat_map(|group| {
                let (Ok(middle) | Err(middle)) =
                    group.search(letters.clone().take(group.layout.length));
                (middle.saturating_sub(WINDOW)..group.len().min(middle + WINDOW))
                    .map(|offset| group.id(offset))
            })
            .collect()
    }
}
