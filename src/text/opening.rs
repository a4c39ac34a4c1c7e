//! What the first bytes of a stream tell: gzip, a byte-order mark, or a format that is not text.

use std::io::{self, BufReader, Cursor, Read};

use super::encoding::Encoding;
use super::error::TextError;
use super::gzip::Unpacker;
use crate::monitor::Interrupted;

const GZIP_MARK: &[u8] = b"\x1f\x8b";
const READ_BYTES: usize = 64 << 10;

/// The bytes of a stream after its byte-order mark, unpacked.
pub(super) struct Opened<'a> {
    reader: Box<dyn Read + 'a>,
    is_packed: bool,
    /// The encoding that a byte-order mark named, or else UTF-16 if that was named and fits.
    pub encoding: Option<Encoding>,
}

impl<'a> Opened<'a> {
    /// Refuses a stream that does not start like text. `named` is the encoding that the user gave.
    pub fn new(reader: impl Read + 'a, named: Option<Encoding>) -> Result<Self, TextError> {
        let mut opened = Self { reader: Box::new(reader), is_packed: false, encoding: None };
        let mut start = opened.read_start()?;
        if start.starts_with(GZIP_MARK) {
            opened.reader =
                Box::new(Unpacker::new(BufReader::new(Cursor::new(start).chain(opened.reader))));
            opened.is_packed = true;
            start = opened.read_start()?;
        }
        if let Some(kind) = binary_kind(&start) {
            return Err(TextError::Binary(kind));
        }
        opened.encoding = named.filter(|encoding| encoding.is_utf_16() && start.contains(&0));
        if let Some((marked, mark_length)) = encoding_rs::Encoding::for_bom(&start) {
            opened.encoding = Some(Encoding(marked));
            start.drain(..mark_length);
        }
        if !opened.encoding.is_some_and(Encoding::is_utf_16) && looks_binary(&start) {
            return Err(TextError::UNMARKED_BINARY);
        }
        opened.reader = Box::new(Cursor::new(start).chain(opened.reader));
        Ok(opened)
    }

    /// Appends what one read gives, and says whether that was anything.
    pub fn read_once(&mut self, bytes: &mut Vec<u8>) -> Result<bool, TextError> {
        let filled = bytes.len();
        bytes.resize(filled + READ_BYTES, 0);
        let count = loop {
            match self.reader.read(&mut bytes[filled..]) {
                Ok(count) => break count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.explain(error)),
            }
        };
        bytes.truncate(filled + count);
        Ok(count > 0)
    }

    /// Appends `limit` bytes, or all that are left, and says whether more may follow.
    pub fn read_up_to(&mut self, bytes: &mut Vec<u8>, limit: usize) -> Result<bool, TextError> {
        match self.reader.by_ref().take(limit as u64).read_to_end(bytes) {
            Ok(count) => Ok(count == limit),
            Err(error) => Err(self.explain(error)),
        }
    }

    /// Waits for more bytes only while they could be the start of a mark, so that a short line from
    /// a pipe is answered at once.
    fn read_start(&mut self) -> Result<Vec<u8>, TextError> {
        const MARKS: [&[u8]; 4] = [GZIP_MARK, b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
        let is_undecided = |start: &[u8]| {
            MARKS.iter().any(|mark| mark.len() > start.len() && mark.starts_with(start))
        };
        let mut start = Vec::new();
        while is_undecided(&start) && self.read_once(&mut start)? {}
        Ok(start)
    }

    fn explain(&self, error: io::Error) -> TextError {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof if self.is_packed => {
                TextError::Damaged("gzip")
            }
            _ if error.get_ref().is_some_and(|cause| cause.is::<Interrupted>()) => {
                Interrupted.into()
            }
            _ => TextError::Io(error),
        }
    }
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

/// Random bytes are a tenth control codes, and most binary formats more. A few strays prove nothing.
fn looks_binary(start: &[u8]) -> bool {
    const STRAY_CONTROLS: usize = 7;
    let start = &start[..start.len().min(4096)];
    let is_control = |byte: &&u8| **byte < b' ' && !b"\x07\x08\t\n\x0b\x0c\r\x1b".contains(byte);
    start.iter().filter(is_control).count() > STRAY_CONTROLS.max(start.len() / 25)
}
