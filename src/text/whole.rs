//! Reading a whole file as text, for input that is judged as a whole.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::encoding::{Encoding, Utf8Evidence};
use super::error::{MAX_FILE_BYTES, TextError};
use super::opening::Opened;
use crate::monitor::Monitor;

/// All the bytes of a stream, and their encoding if it is known.
pub(crate) struct Unpacked {
    bytes: Vec<u8>,
    encoding: Option<Encoding>,
}

pub(crate) struct Decoded<'a> {
    /// Bytes that the encoding does not allow have become U+FFFD.
    pub text: Cow<'a, str>,
    pub guessed_windows_1252: bool,
}

impl Unpacked {
    /// Reads to the end. Never holds much more than the size limit.
    pub fn read(
        reader: impl Read,
        size_hint: usize,
        named: Option<Encoding>,
        monitor: &Monitor,
    ) -> Result<Self, TextError> {
        const STEP_BYTES: usize = 4 << 20;
        if size_hint > MAX_FILE_BYTES {
            return Err(TextError::TooLarge);
        }
        let mut opened = Opened::new(reader, named)?;
        let mut bytes = Vec::with_capacity(size_hint + 1);
        while bytes.len() <= MAX_FILE_BYTES && opened.read_up_to(&mut bytes, STEP_BYTES)? {
            monitor.check()?;
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(TextError::TooLarge);
        }
        Ok(Self { bytes, encoding: opened.encoding.or(named) })
    }

    /// Without a known encoding, decodes as UTF-8 or Windows-1252, whichever fits better.
    pub fn decode(&self) -> Result<Decoded<'_>, TextError> {
        let bytes = self.bytes.as_slice();
        if self.encoding.is_some_and(Encoding::is_utf_16) && bytes.len() % 2 == 1 {
            return Err(TextError::Damaged("UTF-16"));
        }
        let mut guessed_windows_1252 = false;
        let text = match (self.encoding, simdutf8::basic::from_utf8(bytes)) {
            (Some(encoding), _) => encoding.0.decode_without_bom_handling(bytes).0,
            (None, Ok(text)) => Cow::Borrowed(text),
            (None, Err(_)) => {
                let mut evidence = Utf8Evidence::default();
                evidence.weigh(bytes);
                guessed_windows_1252 = evidence.suggests_older_encoding();
                let encoding = if guessed_windows_1252 { WINDOWS_1252 } else { UTF_8 };
                encoding.decode_without_bom_handling(bytes).0
            }
        };
        // The start looked like text, but one zero byte is all that a damaged line explains.
        if memchr::memchr_iter(0, text.as_bytes()).nth(1).is_some() {
            return Err(TextError::UNMARKED_BINARY);
        }
        Ok(Decoded { text, guessed_windows_1252 })
    }
}

/// The lines of `text`, ended by LF, CRLF or CR, and numbered from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut rest = text;
    (1..).map_while(move |number| {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
        Some((number, line))
    })
}
