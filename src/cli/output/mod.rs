//! Writing records in the chosen format: answers to standard output, notes and progress to standard
//! error.

mod csv;
pub mod dot;
mod format;
pub mod interrupt;
mod json;
pub mod look;
pub mod phrases;
mod progress;
mod record;
pub mod remarks;
mod renderer;
mod text;
mod writer;

pub use format::{Format, Rendered};
pub use record::{List, Record, Row, by_name, by_names};
pub use renderer::{Appearance, FORMATS, Renderer};
pub use writer::{Output, WriteError, tell, write_all};
