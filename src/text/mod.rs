//! Bytes to text: gzip, encodings, line ends and limits; and text made safe to show.

mod display;
mod encoding;
mod lines;
mod whole;

use std::io;

pub use display::{excerpt, is_unprintable, printable};
pub use encoding::{Encoding, UnknownEncoding};
pub use lines::{Line, LineError, Lines};
pub(crate) use whole::{decode, numbered_lines, read_bytes};

use crate::Interrupted;

/// The largest dictionary, unpacked.
pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;
const UNMARKED_BINARY: &str = "binary data or UTF-16 without a byte-order mark";
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// Why bytes could not be read as text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The data ends too early or is corrupt; holds the kind of data.
    #[error("its {0} data is cut off or damaged")]
    Damaged(&'static str),
    /// The data is not text; holds what it seems to be.
    #[error("it is {0}, not plain text")]
    Binary(&'static str),
    /// The data, or one line of a stream, is past the size limit.
    #[error("it is past the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The reading was interrupted.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl TextError {
    fn from_gzip(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => Self::Damaged("gzip"),
            _ => Self::Io(error),
        }
    }
}

/// Whether `c` is blank: white space, or an invisible mark that editors and joined files leave behind.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether `line` is a `#` comment, a Markdown fence from a paste, or the line in which Excel names its delimiter.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.starts_with('#')
        || line.starts_with("\"# ")
        || line.starts_with("```")
        || matches!(line, "sep=" | "sep=," | "sep=;")
}

/// Removes the [blanks](is_blank) and a pair of double quotes from around a field.
pub fn unquote(field: &str) -> &str {
    let field = field.trim_matches(is_blank);
    let quoted = |(open, close)| field.strip_prefix::<char>(open)?.strip_suffix::<char>(close);
    [('"', '"'), ('“', '”')]
        .into_iter()
        .find_map(quoted)
        .map_or(field, |inner| inner.trim_matches(is_blank))
}

/// Names the kind of a file that starts like one of the formats people mistake for text.
fn binary_kind(start: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 8] = [
        (b"PK\x03\x04", "a zip archive or an office document"),
        (b"\xd0\xcf\x11\xe0\xa1", "an office document"),
        (b"%PDF-", "a PDF document"),
        (b"{\\rtf", "an RTF document"),
        (b"\xfd7zXZ\0", "an xz archive"),
        (b"BZh91AY", "a bzip2 archive"),
        (b"\xff\xfe\0\0", "UTF-32"),
        (b"\0\0\xfe\xff", "UTF-32"),
    ];
    SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|&(_, kind)| kind)
}
