//! Unpacking gzip files of several members, with or without padding after them.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

pub(super) struct Unpacker<R> {
    /// `None` after the last member.
    member: Option<GzDecoder<R>>,
}

impl<R: BufRead> Unpacker<R> {
    pub fn new(packed: R) -> Self {
        Self { member: Some(GzDecoder::new(packed)) }
    }
}

impl<R: BufRead> Read for Unpacker<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_more = skip_padding(member.get_mut())?;
            self.member = self
                .member
                .take()
                .filter(|_| has_more)
                .map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

/// Passes over the zeros that fill up a tape's or an archive's block, and says whether more follows.
fn skip_padding(packed: &mut impl BufRead) -> io::Result<bool> {
    const MAX_PADDING_BYTES: usize = 16 << 20;
    let mut skipped = 0;
    loop {
        let bytes = packed.fill_buf()?;
        let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 || skipped > MAX_PADDING_BYTES {
            return Ok(!bytes.is_empty());
        }
        packed.consume(zeros);
        skipped += zeros;
    }
}
