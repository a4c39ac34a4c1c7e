//! Text of one word a line to words grouped by length.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::alphabet::{Alphabet, Letter};
use super::group::{self, Spellings};
use super::normalize::Normalization;
use super::spelling::{Layout, MAX_WORD_LETTERS, Spelling};
use super::words::Dictionary;
use crate::branchless::passing;
use crate::monitor::Interrupted;
use crate::workers::Workers;

const LINE_END: Letter = Letter::MAX;

/// The words of a text, packed but not yet in order. It no longer needs the text.
pub(super) struct PackedWords {
    alphabet: Alphabet,
    /// For each piece of the text, its words indexed by length.
    pieces: Vec<Vec<Spellings>>,
}

/// Packs every line of `text`, reading each character as `read_as` says.
///
/// Gives `None` if that refuses a character or a line is too long for a word: such text needs cleaning first.
pub(super) fn pack(
    text: &str,
    read_as: impl Fn(char) -> Option<char>,
    workers: &Workers,
) -> Result<Option<PackedWords>, Interrupted> {
    let pieces = pieces(text);
    workers.monitor().begin(pieces.len());
    let used: BTreeSet<char> =
        workers.map(pieces.clone(), characters_used).into_iter().flatten().collect();
    let in_words = used.into_iter().filter(|c| !matches!(c, '\n' | '\r'));
    let Some(readings) = in_words.map(|c| Some((c, read_as(c)?))).collect::<Option<Vec<_>>>()
    else {
        return Ok(None);
    };
    let alphabet = Alphabet::new(readings.iter().map(|&(_, read)| read));
    let mut letter_of =
        vec![LINE_END; readings.last().map_or(0, |&(c, _)| c as usize + 1).max(256)];
    for (written, read) in readings {
        letter_of[written as usize] =
            alphabet.letter(read).expect("the alphabet was made of these");
    }
    let packed = workers.map(pieces, |piece| {
        workers.monitor().advance(1)?;
        Ok(pack_piece(piece, &letter_of, alphabet.letter_bits()))
    });
    let pieces: Option<Vec<_>> = packed.into_iter().collect::<Result<_, _>>()?;
    Ok(pieces.map(|pieces| PackedWords { alphabet, pieces }))
}

impl PackedWords {
    /// Gathers the words of each length into a sorted group, and numbers them from the shortest group on.
    pub fn group_by_length(self, normalization: Normalization, workers: &Workers) -> Dictionary {
        let mut parts_by_length: IndexMap<usize, Vec<Spellings>> = IndexMap::new();
        for piece in self.pieces {
            for (length, words) in
                piece.into_iter().enumerate().filter(|(_, words)| words.len() > 0)
            {
                parts_by_length.entry(length).or_default().push(words);
            }
        }
        parts_by_length.sort_keys();
        let letter_bits = self.alphabet.letter_bits();
        let merged = workers.map(parts_by_length.into_iter().collect(), |(length, parts)| {
            let layout = Layout { length, letter_bits };
            (layout, Spellings::merge(parts, layout))
        });
        Dictionary::from_groups(self.alphabet, group::numbered(merged), normalization)
    }
}

/// Cuts the text at line ends into pieces for the threads to share.
fn pieces(text: &str) -> Vec<&str> {
    let piece_bytes = (text.len() / 16).clamp(64 << 10, 1 << 20);
    let mut pieces = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let line_end =
            rest.as_bytes().get(piece_bytes..).and_then(|tail| memchr::memchr2(b'\n', b'\r', tail));
        let (piece, after) =
            rest.split_at(line_end.map_or(rest.len(), |end| piece_bytes + end + 1));
        pieces.push(piece);
        rest = after;
    }
    pieces
}

fn characters_used(piece: &str) -> Vec<char> {
    let mut has_byte = [false; 256];
    // Taking eight bytes at a time lets the compiler unroll the loop.
    let (chunks, rest) = piece.as_bytes().as_chunks::<8>();
    for &chunk in chunks {
        for byte in chunk {
            has_byte[usize::from(byte)] = true;
        }
    }
    for &byte in rest {
        has_byte[usize::from(byte)] = true;
    }

    let mut is_used = has_byte[..0x80].to_vec();
    if !piece.is_ascii() {
        let starts_a_wide_character = |&byte: &u8| byte >= 0xc0;
        for (start, _) in passing(piece.as_bytes(), starts_a_wide_character) {
            let code = piece[start..].chars().next().map_or(0, |c| c as usize);
            if code >= is_used.len() {
                is_used.resize(code + 1, false);
            }
            is_used[code] = true;
        }
    }
    let used_codes = (0..is_used.len()).filter(|&code| is_used[code]);
    used_codes.filter_map(|code| char::from_u32(code as u32)).collect()
}

fn pack_piece(piece: &str, letter_of: &[Letter], letter_bits: u32) -> Option<Vec<Spellings>> {
    if piece.is_ascii() {
        let letter_of: &[Letter; 256] =
            letter_of.first_chunk().expect("the table has room for every byte");
        pack_letters(piece.bytes().map(move |byte| letter_of[usize::from(byte)]), letter_bits)
    } else {
        pack_letters(piece.chars().map(move |c| letter_of[c as usize]), letter_bits)
    }
}

fn pack_letters(
    mut letters: impl Iterator<Item = Letter> + Clone,
    letter_bits: u32,
) -> Option<Vec<Spellings>> {
    let mut by_length: Vec<_> = (0..=MAX_WORD_LETTERS)
        .map(|length| Spellings::new(Layout { length, letter_bits }))
        .collect();
    // Hidden from the compiler, which would turn the product into a slower shift of 128 bits.
    let factor = u128::from(std::hint::black_box(1u64 << letter_bits));
    while letters.size_hint().0 > 0 {
        let line = letters.clone();
        let (mut packed, mut length) = (0u128, 0);
        for letter in letters.by_ref().take_while(|&letter| letter != LINE_END) {
            packed = packed.wrapping_mul(factor) | u128::from(letter);
            length += 1;
        }
        match by_length.get_mut(length)? {
            _ if length == 0 => {}
            Spellings::Narrow(words) => words.push(packed as u64),
            Spellings::Wide(words) => words.push(packed),
            Spellings::Long(words) => {
                words.push(Spelling::pack(line.take(length), Layout { length, letter_bits }))
            }
        }
    }
    // Dropping repeats piece by piece keeps memory small when a file is little else.
    for words in &mut by_length {
        words.sort_and_deduplicate();
    }
    Some(by_length)
}
