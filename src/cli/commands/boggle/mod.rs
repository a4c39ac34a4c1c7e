//! Boggle.

mod arguments;
mod batch;
mod records;
mod single;

pub use arguments::Arguments;
pub use single::run;
