//! Leaving out of a sort the words that cannot be in a clique.

use super::block::Block;
use super::sieve::RepeatSieve;
use crate::dictionary::{Spelling, WordId};

pub(super) struct Word<S> {
    pub spelling: S,
    pub id: WordId,
}

/// Memory that is kept from one block to the next.
pub(super) struct PartnerFilter<S> {
    sieve: RepeatSieve,
    passed: Vec<Word<S>>,
}

impl<S: Spelling> PartnerFilter<S> {
    pub fn new() -> Self {
        Self { sieve: RepeatSieve::default(), passed: Vec::new() }
    }

    /// Every word that differs from another of `block` at `position` alone, and a few strays.
    pub fn may_have_partner(&mut self, block: &Block<S>, position: S::Position) -> &mut [Word<S>] {
        self.sieve.refill(block.words.iter().map(|word| word.fingerprint_ignoring(position)));
        let is_shared = |word: &S| self.sieve.may_hold_twice(word.fingerprint_ignoring(position));
        self.passed.clear();
        for (id, spelling) in block.words_where(is_shared) {
            self.passed.push(Word { spelling: spelling.clone(), id });
        }
        &mut self.passed
    }
}
