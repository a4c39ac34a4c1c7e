//! Reading a stream line by line, as it arrives.

use std::io::Read;

use encoding_rs::{Decoder, UTF_8, WINDOWS_1252};

use super::encoding::{Encoding, Utf8Evidence};
use super::error::{MAX_FILE_BYTES, TextError};
use super::opening::Opened;

const MAX_LINE_BYTES: usize = 64 << 10;

/// One line of a stream.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its number, from 1.
    pub number: usize,
    /// Its text without the line end, or why it has none.
    pub text: Result<String, LineError>,
    /// The encoding it was read in, if that was a guess.
    pub guessed_encoding: Option<Encoding>,
}

/// Why one line is lost. The lines after it can still be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The line is past the length limit.
    #[error("the line is longer than the limit of {} KiB", MAX_LINE_BYTES >> 10)]
    TooLong,
    /// The line holds bytes that are not text in the stream's encoding.
    #[error("the line holds bytes that are not valid text; save the file as UTF-8")]
    BadBytes,
}

/// The lines of a stream in UTF-8, UTF-16 with a byte-order mark or an older encoding, packed with gzip or not.
///
/// Each item is all the lines that one read completed, so a caller can answer them before it waits again.
/// Memory stays bounded however long the stream or a line is. The first error ends the iteration.
pub struct Lines<'a> {
    /// The first batch opens the stream, since that may wait or fail.
    unopened: Option<Box<dyn Read + 'a>>,
    /// Present from then until the end or an error.
    opened: Option<Opened<'a>>,
    /// Turns UTF-16 into UTF-8 ahead of the splitting.
    transcoder: Option<Decoder>,
    fallback: Option<Encoding>,
    evidence: Utf8Evidence,
    splitter: Splitter,
    line_count: usize,
}

impl<'a> Lines<'a> {
    /// Lines that are not valid UTF-8 are read as `fallback`. Without one they are read as
    /// Windows-1252 while invalid sequences outnumber valid multi-byte ones, and are lost otherwise.
    pub fn new(reader: impl Read + 'a, fallback: Option<Encoding>) -> Self {
        Self {
            unopened: Some(Box::new(reader)),
            opened: None,
            transcoder: None,
            fallback,
            evidence: Utf8Evidence::default(),
            splitter: Splitter::default(),
            line_count: 0,
        }
    }

    fn open(&mut self, reader: impl Read + 'a) -> Result<(), TextError> {
        let opened = Opened::new(reader, self.fallback)?;
        self.fallback = self.fallback.filter(|encoding| encoding.0.is_ascii_compatible());
        if let Some(marked) = opened.encoding {
            self.fallback = Some(Encoding(UTF_8));
            self.transcoder =
                marked.is_utf_16().then(|| marked.0.new_decoder_without_bom_handling());
        }
        self.opened = Some(opened);
        Ok(())
    }

    fn next_batch(&mut self) -> Result<Option<Vec<Line>>, TextError> {
        if let Some(reader) = self.unopened.take() {
            self.open(reader)?;
        }
        let Some(mut opened) = self.opened.take() else { return Ok(None) };
        let mut bytes = Vec::new();
        let is_last = !opened.read_once(&mut bytes)?;
        if let Some(transcoder) = &mut self.transcoder {
            // A two-byte unit grows to three bytes at most, and one may be left from the last read.
            let mut text = String::with_capacity(bytes.len() * 2 + 16);
            let _ = transcoder.decode_to_string(&bytes, &mut text, is_last);
            bytes = text.into_bytes();
        }
        let mut raw_lines = self.splitter.split(&bytes);
        if self.splitter.partial_length > MAX_FILE_BYTES {
            return Err(TextError::TooLarge);
        }
        if !is_last {
            self.opened = Some(opened);
        } else if self.splitter.partial_length > 0 {
            raw_lines.push(self.splitter.take_partial());
        }
        for line in raw_lines.iter().flatten() {
            self.evidence.weigh(line);
        }
        Ok(Some(raw_lines.into_iter().map(|raw| self.decode(raw)).collect()))
    }

    fn decode(&mut self, raw: RawLine) -> Line {
        self.line_count += 1;
        let mut guessed_encoding = None;
        let text = match raw.map(String::from_utf8) {
            Err(error) => Err(error),
            Ok(Ok(text)) => undamaged(text),
            Ok(Err(not_utf_8)) => {
                if self.fallback.is_none() && self.evidence.suggests_older_encoding() {
                    guessed_encoding = Some(Encoding(WINDOWS_1252));
                }
                let encoding = self.fallback.or(guessed_encoding).unwrap_or(Encoding(UTF_8));
                undamaged(encoding.0.decode_without_bom_handling(not_utf_8.as_bytes()).0.into())
            }
        };
        Line { number: self.line_count, text, guessed_encoding }
    }
}

/// A comment is passed over whatever it holds, so it cannot be damaged.
fn undamaged(text: String) -> Result<String, LineError> {
    let is_damaged = text.contains(['\0', char::REPLACEMENT_CHARACTER]) && !text.starts_with("# ");
    if is_damaged { Err(LineError::BadBytes) } else { Ok(text) }
}

impl Iterator for Lines<'_> {
    type Item = Result<Vec<Line>, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_batch().transpose()
    }
}

type RawLine = Result<Vec<u8>, LineError>;

#[derive(Default)]
struct Splitter {
    /// The start of the line that has not ended yet, and its whole length so far.
    partial: Vec<u8>,
    partial_length: usize,
    is_after_return: bool,
}

impl Splitter {
    /// A CR ends its line at once, and an LF right after it is passed over, even in the next read.
    fn split(&mut self, bytes: &[u8]) -> Vec<RawLine> {
        let mut lines = Vec::new();
        for piece in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let completes_line_end = self.is_after_return && piece == b"\n";
            self.is_after_return = piece.ends_with(b"\r");
            if completes_line_end {
                continue;
            }
            let ended = piece.strip_suffix(b"\n").or(piece.strip_suffix(b"\r"));
            let content = ended.unwrap_or(piece);
            self.partial_length += content.len();
            if self.partial_length <= MAX_LINE_BYTES {
                self.partial.extend_from_slice(content);
            }
            if ended.is_some() {
                lines.push(self.take_partial());
            }
        }
        lines
    }

    fn take_partial(&mut self) -> RawLine {
        let (line, length) = (std::mem::take(&mut self.partial), self.partial_length);
        self.partial_length = 0;
        if length > MAX_LINE_BYTES { Err(LineError::TooLong) } else { Ok(line) }
    }
}
