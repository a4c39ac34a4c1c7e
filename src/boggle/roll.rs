//! Random boards.

use super::board::{Board, BoardError};
use crate::dictionary::{Dictionary, is_letter};
use crate::random::Random;

/// Letters are drawn from the words that players find, and not from long ones full of suffixes.
const SHORT_WORD_LETTERS: usize = 7;

impl Board {
    /// A board whose letters are as frequent as in the dictionary's short words, so it suits any language.
    /// The same words and seed give the same board on every machine.
    pub fn roll(
        dictionary: &Dictionary,
        rows: usize,
        columns: usize,
        seed: u64,
    ) -> Result<Self, BoardError> {
        Self::check_size(rows, columns)?;
        let longest =
            dictionary.lengths().next().map_or(0, |shortest| shortest.max(SHORT_WORD_LETTERS));
        let short_words = (1..=longest).flat_map(|length| dictionary.ids_of_length(length));
        let letters: Vec<char> = short_words
            .flat_map(|word| dictionary.characters(word))
            .filter(|&c| is_letter(c))
            .collect();
        if letters.is_empty() {
            return Err(BoardError::Empty);
        }
        let mut random = Random::new(seed);
        Ok(Self::new(
            columns,
            (0..rows * columns).map(|_| letters[random.below(letters.len())].to_string()),
        ))
    }
}
