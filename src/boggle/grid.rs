//! A board in the dictionary's own letters, with cells numbered row by row.

use super::board::Board;
use super::letters::BoardLetters;
use crate::dictionary::{Dictionary, Letter};

pub(super) struct Grid {
    columns: usize,
    letters: Vec<Letter>,
    /// The letters of cell `c` are `letters[starts[c]..starts[c + 1]]`.
    starts: Vec<usize>,
}

impl Grid {
    pub fn new(board: &Board, dictionary: &Dictionary) -> Self {
        let mut letters = Vec::with_capacity(board.cells().len() + 4);
        let mut starts = Vec::with_capacity(board.cells().len() + 1);
        let board_letters = BoardLetters::new(dictionary);
        for cell in board.cells() {
            let start = letters.len();
            starts.push(start);
            letters.extend(cell.chars().map_while(|c| board_letters.of_character(c)));
            if cell == Board::BLOCKED || letters.len() - start < cell.chars().count() {
                letters.truncate(start);
            }
        }
        starts.push(letters.len());
        Self { columns: board.columns(), letters, starts }
    }

    pub fn cell_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Empty for a cell that no word can use.
    pub fn letters(&self, cell: usize) -> &[Letter] {
        &self.letters[self.starts[cell]..self.starts[cell + 1]]
    }

    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    pub fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let ((row, column), columns) = (self.place(cell), self.columns);
        let around =
            |middle: usize, count: usize| middle.saturating_sub(1)..(middle + 2).min(count);
        let block = around(row, self.cell_count() / columns)
            .flat_map(move |row| around(column, columns).map(move |column| row * columns + column));
        block.filter(move |&other| other != cell)
    }
}
