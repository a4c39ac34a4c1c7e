//! Finding a word in a group by its hash.

use std::borrow::Cow;

use super::sieve::{Sieve, slot_among};
use crate::dictionary::{Group, Spelling, WordId};

const SLOTS_A_WORD: usize = 2;
const CHAIN_END: u32 = u32::MAX;

/// A table with chains, which is filled without a search for a free slot.
pub(super) struct Lookup<'a, S: Spelling> {
    group: &'a Group,
    words: Cow<'a, [S]>,
    /// For each slot, the offset in `words` of its chain's first word.
    heads: Vec<u32>,
    /// For each word, that of the next in its chain.
    links: Vec<u32>,
    sieve: Sieve,
}

impl<'a, S: Spelling> Lookup<'a, S> {
    pub fn new(group: &'a Group) -> Self {
        let words = group.spelled_as::<S>();
        let mut heads = vec![CHAIN_END; words.len() * SLOTS_A_WORD];
        let mut links = Vec::with_capacity(words.len());
        for (word, offset) in words.iter().zip(0..) {
            let slot = slot_among(heads.len(), word.fingerprint());
            links.push(heads[slot]);
            heads[slot] = offset;
        }
        let sieve = Sieve::of(words.iter().map(S::fingerprint));
        Self { group, words, heads, links, sieve }
    }

    /// Never false if `longer` without the letter at `position` is a word of the group, and seldom true
    /// otherwise. Nine deletions in ten are not words, and this glance tells most of those.
    pub fn may_hold_without(&self, longer: &S, position: S::Position) -> bool {
        self.sieve.may_hold(longer.fingerprint_without(position))
    }

    /// The id of `word`, if the group has it.
    pub fn find(&self, word: &S) -> Option<WordId> {
        let mut offset = self.heads[slot_among(self.heads.len(), word.fingerprint())];
        while offset != CHAIN_END {
            if self.words[offset as usize] == *word {
                return Some(self.group.id(offset as usize));
            }
            offset = self.links[offset as usize];
        }
        None
    }
}
