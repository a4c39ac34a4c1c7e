//! Naming an encoding, and telling UTF-8 from an older one.

use std::fmt;
use std::str::FromStr;

/// A character encoding, parsed from a name such as `utf-8`, `latin1` or `koi8-r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// The name is not that of a supported [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown encoding; try utf-8, utf-16le, latin1, latin2, windows-1251, koi8-r, shift_jis or gbk"
)]
#[non_exhaustive]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        // People write latin-1 and utf16 where the standard has latin1 and utf-16.
        let name = name.to_ascii_lowercase();
        let respelled =
            name.replace('_', "-").replace("latin-", "latin").replace("utf16", "utf-16");
        [name, respelled]
            .iter()
            .find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self)
            .ok_or(UnknownEncoding)
    }
}

impl Encoding {
    pub(super) fn is_utf_16(self) -> bool {
        self.0 == encoding_rs::UTF_16LE || self.0 == encoding_rs::UTF_16BE
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name().replace("windows", "Windows"))
    }
}

/// The evidence for and against UTF-8 in the bytes seen so far.
#[derive(Debug, Default)]
pub(super) struct Utf8Evidence {
    multi_byte: usize,
    invalid: usize,
}

impl Utf8Evidence {
    pub fn weigh(&mut self, bytes: &[u8]) {
        for chunk in bytes.utf8_chunks() {
            self.multi_byte += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
            self.invalid += usize::from(!chunk.invalid().is_empty());
        }
    }

    pub fn suggests_older_encoding(&self) -> bool {
        self.invalid > self.multi_byte
    }
}
