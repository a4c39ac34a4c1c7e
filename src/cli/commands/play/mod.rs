//! A ladder as a game.

mod climb;
mod command;
mod turn;

pub use command::{Arguments, run};
