//! The options that every command takes. From one table come the flags, `:set`, `:unset`,
//! completion and help.

mod flags;
mod table;
mod values;

pub use flags::{Flags, Lists, is_flag};
pub use table::{OPTIONS, Setting, unusual_rules};
pub use values::Shape;
