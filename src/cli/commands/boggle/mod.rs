//! Boggle.

mod arguments;
mod batch;
mod boards;
mod command;
mod records;
mod richest;
mod round;
mod scoring;

pub use arguments::Arguments;
pub use command::run;
