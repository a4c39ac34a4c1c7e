//! Ladders as puzzles: checking an answer, filling one in, making puzzles, and the state of a game.

mod check;
mod fill_in;
mod game;
mod maker;

pub(crate) use check::trace_spelled;
pub use check::{Fault, trace};
pub use fill_in::{FillIn, FillInError, Rung};
pub use game::{Game, Hint};
pub use maker::{Demands, PuzzleError, Puzzles};
