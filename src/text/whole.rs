//! Reading a whole file as text, for input that is judged as a whole.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use super::encoding::Utf8Evidence;
use super::{Encoding, GZIP_MAGIC, MAX_FILE_BYTES, TextError, UNMARKED_BINARY, binary_kind};
use crate::Monitor;

/// Reads to the end, unpacking gzip. Never holds much more than the size limit.
pub(crate) fn read_bytes(
    mut reader: impl Read,
    size_hint: usize,
    monitor: &Monitor,
) -> Result<Vec<u8>, TextError> {
    let mut start = Vec::new();
    reader.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut start)?;
    let whole = start.as_slice().chain(reader);
    if start == GZIP_MAGIC {
        read_within_limit(MultiGzDecoder::new(whole), 0, monitor, TextError::from_gzip)
    } else {
        read_within_limit(whole, size_hint, monitor, TextError::Io)
    }
}

fn read_within_limit(
    mut reader: impl Read,
    size_hint: usize,
    monitor: &Monitor,
    explain: fn(std::io::Error) -> TextError,
) -> Result<Vec<u8>, TextError> {
    const STEP: u64 = 4 << 20;
    if size_hint > MAX_FILE_BYTES {
        return Err(TextError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size_hint + 1);
    while reader.by_ref().take(STEP).read_to_end(&mut bytes).map_err(explain)? as u64 == STEP {
        monitor.check()?;
        if bytes.len() > MAX_FILE_BYTES {
            break;
        }
    }
    if bytes.len() > MAX_FILE_BYTES { Err(TextError::TooLarge) } else { Ok(bytes) }
}

pub(crate) struct Decoded<'a> {
    /// Bytes that the encoding does not allow have become U+FFFD.
    pub text: Cow<'a, str>,
    pub guessed_windows_1252: bool,
}

/// Decodes by the byte-order mark, or else as `named`, or else as UTF-8 or Windows-1252, whichever fits better.
pub(crate) fn decode(bytes: &[u8], named: Option<Encoding>) -> Result<Decoded<'_>, TextError> {
    if let Some(kind) = binary_kind(bytes) {
        return Err(TextError::Binary(kind));
    }
    let (known, bytes) = match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, mark_length)) => (Some(encoding), &bytes[mark_length..]),
        None => (named.map(|encoding| encoding.0), bytes),
    };
    if known.is_some_and(|encoding| encoding == UTF_16LE || encoding == UTF_16BE)
        && bytes.len() % 2 == 1
    {
        return Err(TextError::Damaged("UTF-16"));
    }
    let mut guessed_windows_1252 = false;
    let text = match (known, simdutf8::basic::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode_without_bom_handling(bytes).0,
        (None, Ok(text)) => Cow::Borrowed(text),
        (None, Err(_)) => {
            let mut evidence = Utf8Evidence::default();
            evidence.weigh(bytes);
            guessed_windows_1252 = evidence.suggests_older_encoding();
            let encoding = if guessed_windows_1252 { WINDOWS_1252 } else { UTF_8 };
            encoding.decode_without_bom_handling(bytes).0
        }
    };
    if looks_binary(text.as_bytes()) {
        return Err(TextError::Binary(UNMARKED_BINARY));
    }
    Ok(Decoded { text, guessed_windows_1252 })
}

/// Random bytes are a tenth control codes, and nearly every binary format has zero bytes. A stray one proves nothing.
fn looks_binary(text: &[u8]) -> bool {
    const STRAY_ZEROS: usize = 1;
    const STRAY_CONTROLS: usize = 8;
    let start = &text[..text.len().min(4096)];
    let controls =
        start.iter().filter(|&&byte| byte < b' ' && !b"\t\n\x0b\x0c\r\x1b".contains(&byte)).count();
    memchr::memchr_iter(0, text).nth(STRAY_ZEROS).is_some()
        || controls > STRAY_CONTROLS.max(start.len() / 25)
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
