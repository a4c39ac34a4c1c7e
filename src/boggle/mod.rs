//! Boggle: finding every word that can be traced through adjacent cells of a board, with no cell used twice.
//!
//! [`solve`] needs no preparation and suits one board. A [`BatchSolver`] first builds a trie, and suits many.
//!
//! ```
//! use wordladder::boggle::{self, Board};
//! use wordladder::{Dictionary, Monitor};
//!
//! let dictionary = Dictionary::from_words(["cat", "act", "tot"]);
//! let board = Board::parse("ct/xa", &dictionary)?;
//! let found = boggle::solve(&dictionary, &board, board.usual_min_length(), &Monitor::new())?;
//! assert_eq!(dictionary.word(found[1].word), "cat");
//! assert_eq!(found[1].cells, [(0, 0), (1, 1), (0, 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod board;
mod grid;
mod parse;
mod roll;
mod tracer;
mod trie;
mod walk;

pub use batch::BatchSolver;
pub use board::{Board, BoardError};

use crate::dictionary::{Dictionary, WordId};
use crate::text::excerpt;
use crate::{Interrupted, Monitor};
use tracer::Tracer;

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

/// The words of at least `min_length` letters on `board`: shortest first, then alphabetically.
///
/// Goes through the dictionary word by word, and drops each at its first letter that the board lacks.
pub fn solve(
    dictionary: &Dictionary,
    board: &Board,
    min_length: usize,
    monitor: &Monitor,
) -> Result<Vec<Found>, SolveError> {
    let long_enough = dictionary.lengths().filter(|&length| length >= min_length);
    Tracer::new(dictionary, board, monitor)
        .trace_all(long_enough.flat_map(|length| dictionary.ids_of_length(length)))
}

fn points_for(length: usize) -> u32 {
    const BY_LENGTH: [u32; 9] = [1, 1, 1, 1, 1, 2, 3, 5, 11];
    BY_LENGTH[length.min(8)]
}
