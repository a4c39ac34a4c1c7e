//! What moves cost, and which are allowed.

use std::fmt;
use std::iter::Sum;
use std::num::NonZeroU32;
use std::ops::{Add, Sub};

use crate::dictionary::WordId;

/// The cost of a step or of a ladder. No ladder can overflow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u64);

impl Cost {
    /// The cost of going from a word to itself.
    pub const ZERO: Self = Self(0);
    pub(crate) const SUBSTITUTION: Self = Self(1);
    /// Above any ladder's cost, yet a few of them can be added without overflow.
    pub(crate) const INFINITE: Self = Self(1 << 60);

    /// A cost of `amount`.
    pub const fn new(amount: u64) -> Self {
        Self(amount)
    }

    /// The cost as a number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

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
            Self::Length => Some(Cost(length as u64)),
            Self::Off => None,
            Self::Flat(amount) => Some(Cost(amount.get().into())),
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
