//! Grading hand-ins.

mod command;
mod files;
mod gradebook;
mod records;

pub use command::{Arguments, own_ladder, run};
