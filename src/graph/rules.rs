//! Which moves are allowed, and what they cost.

use std::num::NonZeroU32;

use super::cost::Cost;
use crate::dictionary::WordId;

/// What adding or removing a letter costs. Changing one always costs 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ResizeCost {
    /// The length of the longer word.
    #[default]
    Length,
    /// It is not allowed: classic doublets.
    Off,
    /// The same amount for every word.
    Flat(NonZeroU32),
}

impl ResizeCost {
    pub(crate) fn for_longer_length(self, length: usize) -> Option<Cost> {
        match self {
            Self::Length => Some(Cost::new(length as u64)),
            Self::Off => None,
            Self::Flat(amount) => Some(Cost::new(amount.get().into())),
        }
    }
}

/// The rules that a [`Graph`](super::Graph) is built under.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) resize_cost: ResizeCost,
    /// Sorted, without repeats.
    pub(super) avoided: Vec<WordId>,
}

impl Rules {
    /// The standard rules: [`ResizeCost::Length`], and every word allowed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what adding or removing a letter costs.
    pub fn resize_cost(self, resize_cost: ResizeCost) -> Self {
        Self { resize_cost, ..self }
    }

    /// Adds to the words that no ladder may use.
    pub fn avoid(mut self, words: impl IntoIterator<Item = WordId>) -> Self {
        self.avoided.extend(words);
        self.avoided.sort_unstable();
        self.avoided.dedup();
        self
    }

    pub(super) fn allows(&self, word: WordId) -> bool {
        self.avoided.binary_search(&word).is_err()
    }
}
