//! A table's header, which says which of a row's numbers is the cost.

use super::tokens::{Token, words_in};
use super::vocabulary::Sense;

const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
const ENDS: [&str; 12] = [
    "from", "to", "start", "end", "source", "target", "word", "first", "second", "begin", "goal",
    "pair",
];

pub struct Table {
    delimiter: Option<char>,
    column_count: usize,
    cost_column: Option<usize>,
    /// How many columns of numbers stand before the cost.
    numbers_before_cost: usize,
}

impl Table {
    /// The table that `tokens` are the header of: two or more names, one of them for the ladder.
    pub fn headed_by(tokens: &[Token]) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&sign| cells(tokens, Some(sign)).len() >= 2);
        let names = cells(tokens, delimiter);
        let has = |name: &[Token], sense| name.iter().any(|token| token.means(sense));
        let is_end =
            |name: &[Token]| ENDS.iter().any(|end| name.iter().any(|token| token.is_word(end)));
        let is_cost = |name: &[Token]| {
            has(name, Sense::Cost)
                && ![Sense::OtherCost, Sense::Time, Sense::Count]
                    .iter()
                    .any(|&sense| has(name, sense))
        };
        let is_ladder = |name: &[Token]| has(name, Sense::Ladder) && words_in(name).count() == 1;
        let is_measure = |name: &[Token]| {
            is_cost(name)
                || has(name, Sense::Count)
                || has(name, Sense::Time)
                || name.iter().any(|token| token.is_word("length") || token.is_word("time"))
        };

        let is_name = |name: &&[Token]| {
            words_in(name).count() <= 3
                && !name
                    .iter()
                    .any(|token| token.is_sign_in(":=[?!") || token.means(Sense::Negation))
        };
        let has_values =
            names.iter().any(|name| name.first().is_some_and(|token| token.number().is_some()));
        let stock_count =
            names.iter().filter(|name| words_in(name).all(|(_, word)| word.is_stock())).count();
        let is_header = names.iter().all(is_name)
            && !has_values
            && stock_count + 1 >= names.len()
            && names.iter().any(|name| is_ladder(name))
            && names.iter().any(|name| is_measure(name))
            && (delimiter.is_some() || names.iter().filter(|name| is_end(name)).count() >= 2);
        if !is_header {
            return None;
        }
        let cost_column = names.iter().position(|name| is_cost(name));
        let before = &names[..cost_column.unwrap_or(0)];
        let numbers_before_cost =
            before.iter().filter(|name| !is_end(name) && !is_ladder(name)).count();
        Some(Self { delimiter, column_count: names.len(), cost_column, numbers_before_cost })
    }

    pub fn has_row(&self, tokens: &[Token]) -> bool {
        let has_label = tokens.iter().any(|token| token.is_sign_in(":="));
        !has_label && cells(tokens, self.delimiter).len() + 1 >= self.column_count.max(3)
    }

    pub fn has_cost_column(&self) -> bool {
        self.cost_column.is_some()
    }

    pub fn cost_in(&self, row: &[Token]) -> Option<f64> {
        let (column, cells) = (self.cost_column?, cells(row, self.delimiter));
        if self.delimiter.is_some() && cells.len() == self.column_count {
            return cells[column].iter().find_map(Token::number);
        }
        // The ladder's words are split like the columns, so only the numbers can be counted on.
        row.iter().filter_map(Token::number).nth(self.numbers_before_cost)
    }
}

/// Without a delimiter, each word or number is a cell.
fn cells<'t, 'a>(tokens: &'t [Token<'a>], delimiter: Option<char>) -> Vec<&'t [Token<'a>]> {
    let Some(delimiter) = delimiter else {
        return tokens
            .chunks(1)
            .filter(|cell| !cell[0].is_sign() || cell[0].is_sign_in("#:=[?!"))
            .collect();
    };
    let mut is_enclosed = false;
    let splits = |token: &Token| {
        is_enclosed ^= token.is_sign_in("\"[]");
        !is_enclosed && matches!(token, Token::Sign(sign) if *sign == delimiter)
    };
    let mut cells: Vec<_> = tokens.split(splits).collect();
    // A drawn table has a rule on either side.
    if delimiter == '|' && cells.len() > 2 && cells[0].is_empty() {
        cells.remove(0);
        cells.pop_if(|last| last.is_empty());
    }
    cells
}
