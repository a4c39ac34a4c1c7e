//! The same-length edges: sort the words while ignoring one position, and join those that come out equal.
//!
//! Ignoring the middle letter, `cat cot cut` all read `c?t` and sort side by side. Any two of them are one change
//! apart, so they form a clique. Two words that differ in one position meet in exactly one clique.

use super::sieve::Sieve;
use crate::dictionary::{Group, Spelling, WordId, with_words};
use crate::flags::for_each_passing;
use crate::{Interrupted, Monitor};

/// Few enough words for a block and its sieve to stay in the processor's cache.
const BLOCK_WORDS: usize = 512;

/// Sets of words in which every two are joined by an edge.
#[derive(Default)]
pub(super) struct Cliques {
    members: Vec<WordId>,
    sizes: Vec<u32>,
}

impl Cliques {
    pub fn push(&mut self, clique: impl Iterator<Item = WordId>) {
        let start = self.members.len();
        self.members.extend(clique);
        self.sizes.push((self.members.len() - start) as u32);
    }

    pub fn iter(&self) -> impl Iterator<Item = &[WordId]> {
        let mut rest = self.members.as_slice();
        self.sizes.iter().filter_map(move |&size| rest.split_off(..size as usize))
    }

    /// Joins each clique: calls `join` once for every two members.
    pub fn for_each_edge(&self, mut join: impl FnMut(WordId, WordId)) {
        for mut clique in self.iter() {
            while let Some(&word) = clique.split_off_first() {
                clique.iter().for_each(|&other| join(word, other));
            }
        }
    }

    pub fn edge_count(&self) -> u64 {
        self.sizes.iter().map(|&size| u64::from(size) * u64::from(size.saturating_sub(1)) / 2).sum()
    }
}

/// The cliques of `group`, for every position.
///
/// O(L · n log n) comparisons for n words of L letters.
pub(super) fn find(group: &Group, monitor: &Monitor) -> Result<Cliques, Interrupted> {
    with_words!(&group.spellings, words => sort_and_join(words, group, monitor))
}

fn sort_and_join<S: Spelling>(
    words: &[S],
    group: &Group,
    monitor: &Monitor,
) -> Result<Cliques, Interrupted> {
    let mut cliques = Cliques::default();
    let (mut sieve, mut candidates) = (Sieve::default(), Vec::new());
    for index in 0..group.layout.length {
        let position = S::position(index, group.layout);
        let ignoring_position =
            |(a, _): &(S, WordId), (b, _): &(S, WordId)| a.cmp_ignoring(b, position);
        for (start, block) in blocks(words, position) {
            // Most words have no partner at this position, and need not be sorted.
            sieve.refill(block, |word| word.fingerprint_ignoring(position));
            let may_have_partner =
                |word: &S| sieve.may_hold_twice(word.fingerprint_ignoring(position));
            candidates.clear();
            for_each_passing(block, may_have_partner, |place, word| {
                candidates.push((word.clone(), group.id(start + place)))
            });

            candidates.sort_unstable_by(ignoring_position);
            for equal in candidates
                .chunk_by(|a, b| ignoring_position(a, b).is_eq())
                .filter(|equal| equal.len() > 1)
            {
                cliques.push(equal.iter().map(|&(_, id)| id));
            }
        }
        monitor.advance(words.len())?;
    }
    Ok(cliques)
}

/// Cuts the words into blocks that can be sorted apart, and gives each with its offset.
///
/// The words of a clique agree before `position`, so in alphabetical order they lie within one run of words that
/// start alike. A block never ends inside such a run.
fn blocks<S: Spelling>(words: &[S], position: S::Position) -> impl Iterator<Item = (usize, &[S])> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        end = (start + BLOCK_WORDS).min(words.len());
        let last = words[start..end].last()?;
        end += words[end..].partition_point(|word| word.agrees_before(last, position));
        Some((start, &words[start..end]))
    })
}
