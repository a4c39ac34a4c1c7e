//! Random boards.

use super::board::{Board, BoardError, QCell};
use crate::dictionary::{Dictionary, is_letter};
use crate::random::Random;

/// Letters are drawn from the words that players find, and not from long ones full of suffixes.
const SHORT_WORD_LETTERS: usize = 7;
const DICE_OF_4: &str = "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw \
                         eeinsu ehrtvw eiosst elrtty himnqu hlnnrz";
const DICE_OF_5: &str = "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw \
                         ceiilt ceilpt ceipst ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu \
                         fiprsy gorrvw hiprry nootuw ooottu";

/// A source of random boards. The same words and seed give the same ones on every machine.
#[derive(Clone, Debug)]
pub struct Roller {
    rows: usize,
    columns: usize,
    /// The faces of each die. With fewer dice than cells, they are used again.
    dice: Vec<Vec<char>>,
    q_cell: QCell,
    random: Random,
}

impl Roller {
    /// Letters come as often as in the dictionary's short words, so it suits any language.
    pub fn new(
        dictionary: &Dictionary,
        rows: usize,
        columns: usize,
        seed: u64,
    ) -> Result<Self, BoardError> {
        Board::check_size(rows, columns)?;
        let dice = vec![letters_of_short_words(dictionary)?];
        Ok(Self { rows, columns, dice, q_cell: QCell::Qu, random: Random::new(seed) })
    }

    /// Rolls the cubes of the English game, on a board of 4 × 4 or 5 × 5.
    pub fn with_dice(rows: usize, columns: usize, seed: u64) -> Result<Self, BoardError> {
        let dice = match (rows, columns) {
            (4, 4) => DICE_OF_4,
            (5, 5) => DICE_OF_5,
            _ => return Err(BoardError::NoDice),
        };
        let dice = dice.split(' ').map(|die| die.chars().collect()).collect();
        Ok(Self { rows, columns, dice, q_cell: QCell::Qu, random: Random::new(seed) })
    }

    /// Sets what a rolled Q stands for.
    pub fn q_cell(self, q_cell: QCell) -> Self {
        Self { q_cell, ..self }
    }

    /// The next board.
    pub fn roll(&mut self) -> Board {
        self.random.shuffle(&mut self.dice);
        let dice = self.dice.iter().cycle().take(self.rows * self.columns);
        let faces = dice.map(|die| die[self.random.below(die.len())].to_string());
        Board::new(self.columns, faces, self.q_cell)
    }
}

impl Board {
    /// The first board of [`Roller::new`].
    pub fn roll(
        dictionary: &Dictionary,
        rows: usize,
        columns: usize,
        seed: u64,
    ) -> Result<Self, BoardError> {
        Ok(Roller::new(dictionary, rows, columns, seed)?.roll())
    }
}

/// With repeats, and at least one.
pub(super) fn letters_of_short_words(dictionary: &Dictionary) -> Result<Vec<char>, BoardError> {
    let shortest = dictionary.lengths().next().unwrap_or(0);
    let short_words =
        (1..=shortest.max(SHORT_WORD_LETTERS)).flat_map(|length| dictionary.ids_of_length(length));
    let letters: Vec<char> = short_words
        .flat_map(|word| dictionary.characters(word))
        .filter(|&c| is_letter(c))
        .collect();
    if letters.is_empty() { Err(BoardError::Empty) } else { Ok(letters) }
}
