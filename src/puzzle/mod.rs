//! Ladders as puzzles: checking an answer, making puzzles, and the state of a game.

mod check;
mod game;
mod maker;

pub use check::{Fault, trace};
pub use game::{Game, Hint};
pub use maker::{Demands, PuzzleError, Puzzles};
