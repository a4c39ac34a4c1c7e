//! What solving a board gives: words, points, or a reason to stop.

use crate::dictionary::WordId;
use crate::monitor::Interrupted;
use crate::text::excerpt;

/// A word on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The word.
    pub word: WordId,
    /// What it scores.
    pub points: u32,
    /// One way to trace it, as row and column from 0.
    pub cells: Vec<(usize, usize)>,
}

/// What a board is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The points of all its words.
    pub points: u64,
    /// The number of its words.
    pub words: usize,
}

impl Score {
    /// The total of these words.
    pub fn of(found: &[Found]) -> Self {
        Self { points: found.iter().map(|word| u64::from(word.points)).sum(), words: found.len() }
    }
}

/// Why a board was not solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Tracing a long word on a board of few different letters is NP-hard, so the work is limited. Holds the word.
    #[error("the board has too many ways to try for {}: past the limit on search steps", excerpt(.0))]
    TooRepetitive(String),
    /// The search was interrupted.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

pub(super) fn points_for(length: usize) -> u32 {
    const BY_LENGTH: [u32; 9] = [1, 1, 1, 1, 1, 2, 3, 5, 11];
    BY_LENGTH[length.min(8)]
}
