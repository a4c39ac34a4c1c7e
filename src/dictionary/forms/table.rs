//! Tables: frequency lists, ranked lists and glossaries.

use std::collections::HashSet;

use super::fields::{
    self, DELIMITERS, FOREIGN_DELIMITERS, is_missing_value, is_number, is_phrase, is_separator,
};
use super::rows::{Row, rows};
use crate::dictionary::entries::Entries;
use crate::dictionary::note::NoteKind;
use crate::text::is_blank;

const MAX_COLUMNS: usize = 64;
/// A title or header is looked for in this many rows.
const HEADER_ROWS: usize = 8;
/// The columns are told by majorities, for which about this many rows are plenty.
const DECIDING_ROWS: usize = 1000;
const COLUMN_NAMES: [&str; 10] = [
    "word",
    "words",
    "term",
    "lemma",
    "entry",
    "headword",
    "definition",
    "meaning",
    "description",
    "translation",
];

#[derive(Clone, Copy, PartialEq)]
enum Splitter {
    Delimiter(char),
    Spaces,
    /// The last resort for a table that the user vouches for.
    AnySign,
}

impl Splitter {
    fn cells<'a>(self, row: &Row<'a>) -> Vec<&'a str> {
        let mut cells = Vec::new();
        self.split_into(&mut cells, row);
        cells
    }

    fn split_into<'a>(self, cells: &mut Vec<&'a str>, row: &Row<'a>) {
        let splits = move |c| match self {
            Self::Delimiter(delimiter) => c == delimiter,
            Self::Spaces => is_blank(c),
            Self::AnySign => is_separator(c) || FOREIGN_DELIMITERS.contains(&c),
        };
        // Tabs also pad columns, and indent; an empty cell between other delimiters keeps its place.
        let keeps_empty_cells = matches!(self, Self::Delimiter(',' | ';'));
        let fields = fields::split(if keeps_empty_cells { row.line } else { row.content }, splits);
        cells.clear();
        cells.extend(fields.filter(|cell| keeps_empty_cells || !cell.is_empty()).take(MAX_COLUMNS));
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// Nothing, or only signs such as bullets and rules.
    Empty,
    Numbers,
    Words,
    Phrases,
}

impl Column {
    fn of(cells: &[&str]) -> Self {
        let count = |test: fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
        if count(|cell| cell.contains(char::is_alphanumeric)) * 2 <= cells.len() {
            Self::Empty
        } else if count(is_number) * 3 >= cells.len() * 2 {
            Self::Numbers
        } else if count(is_phrase) * 2 >= cells.len() {
            Self::Phrases
        } else {
            Self::Words
        }
    }
}

pub(super) struct Table {
    splitter: Splitter,
    columns: Vec<Column>,
    word_column: usize,
}

impl Table {
    /// The table that the rows form, if the other columns give it away by holding numbers or definitions.
    pub fn detect(sample: &[Row]) -> Option<Self> {
        let gives_itself_away = |table: &Self| {
            table.columns.iter().any(|c| matches!(c, Column::Numbers | Column::Phrases))
        };
        Self::candidates(sample).find(gives_itself_away)
    }

    /// The likeliest reading of rows that are known to be a table.
    pub fn best_fit(sample: &[Row]) -> Self {
        let last_resort =
            || Self { splitter: Splitter::AnySign, columns: Vec::new(), word_column: 0 };
        Self::detect(sample).or_else(|| Self::candidates(sample).next()).unwrap_or_else(last_resort)
    }

    fn candidates(sample: &[Row]) -> impl Iterator<Item = Self> {
        let splitters = DELIMITERS.map(Splitter::Delimiter).into_iter().chain([Splitter::Spaces]);
        // An odd stride does not fall in step with rows that alternate.
        let stride = (sample.len() / DECIDING_ROWS) | 1;
        let rows: Vec<Row> = sample.iter().copied().step_by(stride).collect();
        splitters.filter_map(move |splitter| Self::split_by(splitter, &rows))
    }

    fn split_by(splitter: Splitter, sample: &[Row]) -> Option<Self> {
        let mut rows: Vec<_> =
            sample.iter().map(|row| splitter.cells(row)).filter(|cells| cells.len() > 1).collect();
        if rows.is_empty() || rows.len() * 2 < sample.len() {
            return None;
        }
        // The first row may be a header, and would blur the columns of a small table.
        if rows.len() > 1 {
            rows.remove(0);
        }
        let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
        widths.sort_unstable();
        let width = widths[widths.len() / 2];
        // Spaces split prose too, but not into rows of one width.
        if splitter == Splitter::Spaces
            && widths.iter().filter(|&&other| other == width).count() * 3 < rows.len() * 2
        {
            return None;
        }
        let cells_of = |index: usize| -> Vec<&str> {
            rows.iter()
                .filter_map(|cells| cells.get(index).copied())
                .filter(|cell| !cell.is_empty())
                .collect()
        };
        let columns: Vec<Column> = (0..width).map(|index| Column::of(&cells_of(index))).collect();
        let word_column =
            columns.iter().position(|column| matches!(column, Column::Words | Column::Phrases))?;
        // Words that still hold a delimiter were split by the wrong one.
        let words = cells_of(word_column);
        let is_split_cleanly =
            words.iter().filter(|word| word.contains(is_separator)).count() * 2 < words.len();
        // A column of a few values, such as parts of speech, with the words in a later one.
        let has_later_words = columns[word_column + 1..].contains(&Column::Words);
        let is_category =
            has_later_words && words.iter().collect::<HashSet<_>>().len() * 20 < words.len();
        (is_split_cleanly && !is_category).then_some(Self { splitter, columns, word_column })
    }

    pub fn read<'a>(&self, rows: impl Iterator<Item = Row<'a>>, entries: &mut Entries) {
        let mut rows = rows.peekable();
        let top: Vec<Row> = rows.by_ref().take(HEADER_ROWS).collect();
        let first_full = top.iter().position(|row| self.is_full(row)).unwrap_or(0);
        let header_count = top
            .iter()
            .take(first_full + 1)
            .rposition(|row| self.is_heading(row))
            .map_or(0, |last| last + 1);
        let (headers, body) = top.split_at(header_count);
        for row in headers {
            entries.note(NoteKind::Header, Some(row.number), row.content);
        }

        let mut body = body.iter().copied().chain(rows).peekable();
        let mut cells = Vec::new();
        while let Some(row) = body.next() {
            let word = self.leading_word(&row).or_else(|| {
                self.splitter.split_into(&mut cells, &row);
                self.word_in(&cells)
            });
            match word {
                // In a glossary a colon leads to the definition.
                Some(word) => entries.add(Some(row.number), word.strip_suffix(':').unwrap_or(word)),
                None => entries.note(NoteKind::Phrase, Some(row.number), row.content),
            }
            // A quoted definition may run on over several lines, none of which starts a row.
            let mut is_open = self.opens_quote(&row);
            while is_open
                && let Some(more) = body.next_if(|next| !self.is_full(next) || has_odd_quotes(next))
            {
                is_open = !has_odd_quotes(&more);
            }
        }
    }

    /// Whether the last row's number is the sum of the others, or is called a total and tops them.
    pub fn is_row_of_totals(&self, last: &Row, text: &str) -> bool {
        const FEWEST_SUMMED: usize = 4;
        let number_in = |row: &Row| {
            let cell = *self.splitter.cells(row).iter().rfind(|cell| is_number(cell))?;
            cell.replace([',', ' ', '%'], "").parse::<f64>().ok()
        };
        let Some(total) = number_in(last) else { return false };
        let (mut sum, mut count) = (0.0, 0);
        for number in
            rows(text).take_while(|row| row.number < last.number).filter_map(|row| number_in(&row))
        {
            (sum, count) = (sum + number, count + 1);
            if number >= total || sum > total * 1.01 {
                return false;
            }
        }
        let is_named = self.splitter.cells(last).iter().any(|cell| {
            ["total", "totals", "sum"].contains(&cell.trim_end_matches(':').to_lowercase().as_str())
        });
        let is_sum = count >= FEWEST_SUMMED && (sum - total).abs() <= total * 1e-6;
        is_sum || (is_named && count > 1)
    }

    /// A shortcut for the usual row, whose first cell is a bare word: the rest need not be split.
    fn leading_word<'a>(&self, row: &Row<'a>) -> Option<&'a str> {
        let (Splitter::Delimiter(delimiter), 0) = (self.splitter, self.word_column) else {
            return None;
        };
        let mut rest = fields::after_ascii_word(row.line);
        if !rest.starts_with([delimiter]) {
            rest = rest.trim_start_matches(char::is_alphabetic);
        }
        let word = &row.line[..row.line.len() - rest.len()];
        (!word.is_empty() && rest.starts_with([delimiter])).then_some(word)
    }

    /// `None` where spaces have split a phrase: `ice cream 300`.
    fn word_in<'a>(&self, cells: &[&'a str]) -> Option<&'a str> {
        if self.splitter == Splitter::AnySign {
            return Some(
                cells
                    .iter()
                    .find(|cell| cell.contains(char::is_alphabetic) && !is_number(cell))
                    .unwrap_or(&""),
            );
        }
        let has_extra_words = self.splitter == Splitter::Spaces
            && self.columns.contains(&Column::Numbers)
            && cells.iter().filter(|cell| !is_number(cell)).count()
                > self.columns.iter().filter(|&&column| column != Column::Numbers).count();
        let lone_word = if let [word] = cells {
            Some(word).filter(|word| word.contains(char::is_alphabetic))
        } else {
            None
        };
        (!has_extra_words).then(|| *cells.get(self.word_column).or(lone_word).unwrap_or(&""))
    }

    /// Whether the row has every column, with a number wherever one belongs.
    fn is_full(&self, row: &Row) -> bool {
        let cells = self.splitter.cells(row);
        cells.len() >= self.columns.len() && !self.has_text_for_numbers(&cells)
    }

    fn has_text_for_numbers(&self, cells: &[&str]) -> bool {
        let is_text = |cell: &str| !cell.is_empty() && !is_number(cell) && !is_missing_value(cell);
        self.columns
            .iter()
            .zip(cells)
            .any(|(&column, cell)| column == Column::Numbers && is_text(cell))
    }

    fn is_heading(&self, row: &Row) -> bool {
        let cells = self.splitter.cells(row);
        let is_name = |cell: &&str| COLUMN_NAMES.contains(&cell.to_lowercase().as_str());
        // "word, a unit of language" is an entry; "word, definition" is not.
        let names_columns = cells.len() > 1
            && cells.iter().any(is_name)
            && cells.iter().all(|cell| !is_number(cell) && cell.split(is_blank).count() <= 3)
            && (cells.iter().filter(|cell| is_name(cell)).count() > 1
                || !cells.iter().any(|cell| is_phrase(cell)));
        let is_title = matches!(cells[..], [title] if is_phrase(title));
        // R and pandas leave the cell above their row numbers empty.
        let lacks_row_number =
            self.columns.first() == Some(&Column::Numbers) && cells.first() == Some(&"");
        self.has_text_for_numbers(&cells) || lacks_row_number || names_columns || is_title
    }

    fn opens_quote(&self, row: &Row) -> bool {
        let Splitter::Delimiter(delimiter) = self.splitter else { return false };
        has_odd_quotes(row)
            && row
                .content
                .split(delimiter)
                .skip(self.word_column + 1)
                .any(|cell| cell.starts_with('"'))
    }
}

fn has_odd_quotes(row: &Row) -> bool {
    row.line.bytes().fold(false, |is_odd, byte| is_odd != (byte == b'"'))
}
