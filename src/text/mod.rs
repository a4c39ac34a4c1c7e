//! Bytes to text: gzip, encodings, line ends and limits; and text made safe to show.

mod clutter;
mod display;
mod encoding;
mod error;
mod file;
mod gzip;
mod lines;
mod opening;
mod whole;

pub(crate) use clutter::listed_words;
pub use clutter::{is_blank, is_comment, unquote};
pub use display::{excerpt, is_unprintable, printable};
pub use encoding::{Encoding, UnknownEncoding};
pub use error::TextError;
pub use file::open;
pub use lines::{Line, LineError, Lines};
pub(crate) use whole::{Unpacked, numbered_lines};
