//! Reading a stream line by line, as it arrives.

use std::io::{self, Cursor, Read};

use encoding_rs::{Decoder, UTF_8, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use super::encoding::Utf8Evidence;
use super::{Encoding, GZIP_MAGIC, MAX_FILE_BYTES, TextError, UNMARKED_BINARY, binary_kind};

const MAX_LINE_BYTES: usize = 64 << 10;
const READ_BYTES: usize = 64 << 10;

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
    reader: Box<dyn Read + 'a>,
    stage: Stage,
    explain: fn(io::Error) -> TextError,
    /// Turns UTF-16 into UTF-8 ahead of the splitting.
    transcoder: Option<Decoder>,
    fallback: Option<Encoding>,
    evidence: Utf8Evidence,
    /// The start of the line that has not ended yet, and its whole length so far.
    partial: Vec<u8>,
    partial_length: usize,
    after_carriage_return: bool,
    line_count: usize,
}

#[derive(PartialEq)]
enum Stage {
    Unopened,
    Reading,
    Ended,
}

impl<'a> Lines<'a> {
    /// Lines that are not valid UTF-8 are read as `fallback`. Without one they are read as Windows-1252 while
    /// invalid sequences outnumber valid multi-byte ones, and are lost otherwise.
    pub fn new(reader: impl Read + 'a, fallback: Option<Encoding>) -> Self {
        Self {
            reader: Box::new(reader),
            stage: Stage::Unopened,
            explain: TextError::Io,
            transcoder: None,
            fallback: fallback.filter(|encoding| encoding.0.is_ascii_compatible()),
            evidence: Utf8Evidence::default(),
            partial: Vec::new(),
            partial_length: 0,
            after_carriage_return: false,
            line_count: 0,
        }
    }

    /// Appends what one read gives, and says whether that was anything.
    fn read_once(&mut self, bytes: &mut Vec<u8>) -> Result<bool, TextError> {
        let filled = bytes.len();
        bytes.resize(filled + READ_BYTES, 0);
        let count = loop {
            match self.reader.read(&mut bytes[filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(self.explain)?,
            }
        };
        bytes.truncate(filled + count);
        Ok(count > 0)
    }

    /// The first bytes. Waits for more only while they could be the start of a mark, so a short line never blocks.
    fn read_start(&mut self) -> Result<Vec<u8>, TextError> {
        const MARKS: [&[u8]; 4] = [GZIP_MAGIC, b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
        let undecided = |start: &[u8]| {
            MARKS.iter().any(|mark| mark.len() > start.len() && mark.starts_with(start))
        };
        let mut start = Vec::new();
        while undecided(&start) && self.read_once(&mut start)? {}
        Ok(start)
    }

    /// Finds the packing and the encoding from the first bytes, and puts back those that are text.
    fn open(&mut self) -> Result<(), TextError> {
        let mut start = self.read_start()?;
        if start.starts_with(GZIP_MAGIC) {
            self.reader = Box::new(MultiGzDecoder::new(self.put_back(start)));
            self.explain = TextError::from_gzip;
            start = self.read_start()?;
        }
        if let Some(kind) = binary_kind(&start) {
            return Err(TextError::Binary(kind));
        }
        if let Some((encoding, mark_length)) = encoding_rs::Encoding::for_bom(&start) {
            start.drain(..mark_length);
            self.fallback = Some(Encoding(UTF_8));
            self.transcoder =
                (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        } else if is_full_of_zeros(&start) {
            return Err(TextError::Binary(UNMARKED_BINARY));
        }
        self.reader = Box::new(self.put_back(start));
        Ok(())
    }

    fn put_back(&mut self, bytes: Vec<u8>) -> impl Read + use<'a> {
        Cursor::new(bytes).chain(std::mem::replace(&mut self.reader, Box::new(io::empty())))
    }

    fn read_lines(&mut self) -> Result<Vec<Line>, TextError> {
        if self.stage == Stage::Unopened {
            self.open()?;
            self.stage = Stage::Reading;
        }
        let mut bytes = Vec::new();
        let is_last = !self.read_once(&mut bytes)?;
        if let Some(transcoder) = &mut self.transcoder {
            // A two-byte unit grows to three bytes at most; the rest is room for one left over from the last read.
            let mut text = String::with_capacity(bytes.len() * 2 + 16);
            let _ = transcoder.decode_to_string(&bytes, &mut text, is_last);
            bytes = text.into_bytes();
        }
        let mut raw_lines = self.split(&bytes);
        if self.partial_length > MAX_FILE_BYTES {
            return Err(TextError::TooLarge);
        }
        if is_last {
            self.stage = Stage::Ended;
            raw_lines.extend((self.partial_length > 0).then(|| self.take_partial()));
        }
        raw_lines.iter().flatten().for_each(|line| self.evidence.weigh(line));
        Ok(raw_lines.into_iter().map(|raw| self.decode(raw)).collect())
    }

    /// A CR ends its line at once, and an LF right after it is passed over, even in the next read.
    fn split(&mut self, bytes: &[u8]) -> Vec<Result<Vec<u8>, LineError>> {
        let mut lines = Vec::new();
        for piece in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let follows_return =
                std::mem::replace(&mut self.after_carriage_return, piece.ends_with(b"\r"));
            if follows_return && piece == b"\n" {
                continue;
            }
            let ended = piece.strip_suffix(b"\n").or(piece.strip_suffix(b"\r"));
            let content = ended.unwrap_or(piece);
            self.partial_length += content.len();
            if self.partial_length <= MAX_LINE_BYTES {
                self.partial.extend_from_slice(content);
            }
            lines.extend(ended.map(|_| self.take_partial()));
        }
        lines
    }

    fn take_partial(&mut self) -> Result<Vec<u8>, LineError> {
        let line = std::mem::take(&mut self.partial);
        if std::mem::take(&mut self.partial_length) > MAX_LINE_BYTES {
            Err(LineError::TooLong)
        } else {
            Ok(line)
        }
    }

    fn decode(&mut self, raw: Result<Vec<u8>, LineError>) -> Line {
        let mut guessed_encoding = None;
        let decode_older = |error: std::string::FromUtf8Error| {
            if self.fallback.is_none() && self.evidence.suggests_older_encoding() {
                guessed_encoding = Some(Encoding(WINDOWS_1252));
            }
            let encoding = self.fallback.or(guessed_encoding).map_or(UTF_8, |encoding| encoding.0);
            encoding.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        };
        let text = raw.map(|bytes| String::from_utf8(bytes).unwrap_or_else(decode_older)).and_then(
            |text| {
                // A comment is passed over whatever it holds.
                let is_damaged =
                    text.contains(['\0', char::REPLACEMENT_CHARACTER]) && !text.starts_with("# ");
                if is_damaged { Err(LineError::BadBytes) } else { Ok(text) }
            },
        );
        self.line_count += 1;
        Line { number: self.line_count, text, guessed_encoding }
    }
}

/// Far more than a damaged line would explain.
fn is_full_of_zeros(start: &[u8]) -> bool {
    let start = &start[..start.len().min(4096)];
    memchr::memchr_iter(0, start).count() >= (start.len() / 4).max(8)
}

impl Iterator for Lines<'_> {
    type Item = Result<Vec<Line>, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stage == Stage::Ended {
            return None;
        }
        Some(self.read_lines().inspect_err(|_| self.stage = Stage::Ended))
    }
}
