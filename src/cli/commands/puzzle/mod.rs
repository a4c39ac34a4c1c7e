//! Setting puzzles.

mod command;
mod daily;
pub mod demands;
pub mod setter;
mod worksheet;

pub use command::{Arguments, run};
