//! Everything that bears on an answer, in the order in which it was printed.

use std::ops::{Range, RangeInclusive};

use foldhash::HashSet;

use super::columns::{Row, Rung, column_from};
use super::costs::{Naming, StatedCost, bare_cost, named_cost, open_cost_label};
use super::denials::{Denial, denial_in};
use super::ends::ends_in;
use super::pieces::{are_steps, pieces};
use super::runs::{Run, runs_in};
use super::setting::Setting;
use super::table::Table;
use super::tokens::{Case, Token, Word, shape, words_in};

/// A column that is no ladder may end in one of up to this many rows.
const ROWS_RETRIED: usize = 32;

pub struct TokenLine<'t> {
    pub number: usize,
    pub tokens: &'t [Token<'t>],
}

pub struct Event<'t> {
    pub lines: RangeInclusive<usize>,
    pub kind: Kind<'t>,
}

pub enum Kind<'t> {
    /// Three or more words; or two, once they are known to be no heading.
    Ladder(Vec<&'t Word<'t>>),
    /// Two words, which may be a heading or a ladder of one step.
    TwoWords(TwoWords<'t>),
    Heading([&'t Word<'t>; 2]),
    LoneWord(&'t Word<'t>),
    Cost(StatedCost),
    /// With the words and the shape of its line.
    Denial(Denial, Vec<&'t Word<'t>>, String),
}

pub struct TwoWords<'t> {
    pub words: [&'t Word<'t>; 2],
    /// The shape of their line, and of its part ahead of them.
    pub shape: String,
    pub lead: String,
    pub style: Style,
}

/// How words are joined. Headings are written like some ladders and not like others.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Signs,
    /// `cat to cot`.
    Words,
    /// A word a line, each after a label.
    Labels,
    /// Side by side, after words that may be a ladder's label or a heading's.
    Labelled,
    /// In a sentence, which no ladder is.
    Prose,
}

#[derive(Default)]
pub struct Events<'t> {
    pub all: Vec<Event<'t>>,
    /// How the ladders of three or more words are written: their styles, and what leads up to them.
    pub ladder_styles: Vec<Style>,
    pub ladder_leads: HashSet<String>,
}

pub fn events<'t>(lines: &[TokenLine<'t>], setting: &Setting) -> Events<'t> {
    let runs: Vec<Vec<Run>> = lines.iter().map(|line| runs_in(line.tokens, setting)).collect();
    let row = |(line, runs): (&TokenLine<'t>, &Vec<Run>)| {
        let is_full = !runs.is_empty() || ends_in(line.tokens, setting).is_some();
        if is_full { Row::Other } else { Row::of(line.tokens) }
    };
    let rows: Vec<Row> = lines.iter().zip(&runs).map(row).collect();

    let mut reader = Reader {
        events: Events::default(),
        table: None,
        open_label: None,
        next_column_from: 0,
        setting,
    };
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        next += if rows[next].rung().is_some()
            && next >= reader.next_column_from
            && let Some(taken) = reader.read_rungs(lines, &rows, next)
        {
            taken
        } else {
            reader.read_line(line, &runs[next], rows[next].rung());
            1
        };
    }
    reader.events
}

struct Reader<'t, 's> {
    events: Events<'t>,
    table: Option<Table>,
    /// The name of a cost that the line before has ended with.
    open_label: Option<Naming>,
    /// The rows before this one lie in a long column that has proved to be no ladder.
    next_column_from: usize,
    setting: &'s Setting<'s>,
}

impl<'t> Reader<'t, '_> {
    /// Reads a column, or two prompts with their replies, and gives the number of lines taken.
    fn read_rungs(
        &mut self,
        lines: &[TokenLine<'t>],
        rows: &[Row<'t>],
        first: usize,
    ) -> Option<usize> {
        let column = column_from(rows, first, self.setting);
        let rung = |row: usize| rows.get(row).and_then(Row::rung);
        if column.len() == 1 {
            let (a, b) = (rung(first)?, rung(first + 1)?);
            let is_reply = |row: usize, rung: &Rung| {
                let is_last = words_in(&lines[row].tokens[rung.index + 1..]).next().is_none();
                !rung.label.is_empty()
                    && is_last
                    && (!rung.word.is_stock() || self.setting.is_pair(a.word, b.word))
            };
            let may_be_pair =
                self.setting.assigned.is_empty() || self.setting.is_pair(a.word, b.word);
            if !(may_be_pair && is_reply(first, a) && is_reply(first + 1, b)) {
                return None;
            }
            self.push(
                lines[first].number..=lines[first + 1].number,
                Kind::Heading([a.word, b.word]),
            );
            return Some(2);
        }

        let rungs: Vec<&Rung> = column.iter().filter_map(|&row| rung(row)).collect();
        let words: Vec<&Word> = rungs.iter().map(|rung| rung.word).collect();
        let has_move = words.windows(2).any(|step| self.setting.is_move(step[0], step[1]));
        if !has_move
            && !words.iter().all(|word| word.is_listed)
            && !self.setting.is_pair(words[0], words[words.len() - 1])
        {
            // Trying again from each row would take quadratic time on what a runaway loop prints.
            self.next_column_from = column[column.len().saturating_sub(ROWS_RETRIED)];
            return None;
        }
        let (opening, last) = (&lines[first], column[column.len() - 1]);
        self.read_remarks(opening, 0..rungs[0].index);
        let style = if rungs[1].label.is_empty() { Style::Signs } else { Style::Labels };
        for piece in pieces(&words, self.setting) {
            let lines = lines[column[piece.start]].number..=lines[column[piece.end - 1]].number;
            self.push_words(lines, &words[piece.clone()], style, String::new(), || {
                format!("column {}", rungs[piece.start].label)
            });
        }
        // A number that the rung before has too is the cost of a step.
        let tail = |at: usize| &lines[column[at]].tokens[rungs[at].index + 1..];
        let count_numbers = |at: usize| tail(at).iter().filter_map(Token::number).count();
        let end = column.len() - 1;
        if count_numbers(end - 1) == 0
            && end > 1
            && let Some(cost) =
                named_cost(tail(end), &[]).map(|(_, cost)| cost).or_else(|| bare_cost(tail(end)))
        {
            self.push(lines[last].number..=lines[last].number, Kind::Cost(cost));
        }
        Some(last + 1 - first)
    }

    fn read_line(&mut self, line: &TokenLine<'t>, runs: &[Run<'t>], rung: Option<&Rung<'t>>) {
        let (tokens, here) = (line.tokens, line.number..=line.number);
        if runs.is_empty()
            && let Some(table) = Table::headed_by(tokens)
        {
            self.table = Some(table);
            return;
        }
        let first_event = self.events.all.len();
        let mut free = 0;
        for (place, run) in runs.iter().enumerate() {
            self.read_remarks(line, free..run.span.start);
            self.push_run(line, run);
            free = run.span.end;
            if place + 1 == runs.len()
                && !run.has_numbered_steps
                && let Some(cost) = bare_cost(&tokens[free..])
            {
                self.push(here.clone(), Kind::Cost(cost));
            }
        }
        if runs.is_empty()
            && let Some(rung) = rung
            && rung.word.is_listed
            && !rung.word.is_stock()
            && !self.setting.is_pair(rung.word, rung.word)
        {
            self.push(here.clone(), Kind::LoneWord(rung.word));
            if let Some(cost) = bare_cost(&tokens[rung.index + 1..]) {
                self.push(here.clone(), Kind::Cost(cost));
            }
        }
        self.read_remarks(line, free..tokens.len());
        if let [Token::Number(_)] = tokens
            && let Some(cost) = bare_cost(tokens)
            && cost.value >= 0.0
        {
            let naming = self.open_label.unwrap_or(Naming::Bare);
            self.push(here, Kind::Cost(StatedCost { naming, ..cost }));
        }
        self.open_label = open_cost_label(tokens);
        self.apply_table(line, first_event);
    }

    /// In a row of a table the cost is in its column, and a pair without one has no ladder.
    fn apply_table(&mut self, line: &TokenLine<'t>, first_event: usize) {
        let Some(table) = self.table.as_ref().filter(|table| table.has_row(line.tokens)) else {
            return;
        };
        let (cost, has_cost_column) = (table.cost_in(line.tokens), table.has_cost_column());
        let mut row = self.events.all.split_off(first_event);
        row.retain(|event| !matches!(event.kind, Kind::Cost(_)));
        let is_pair_alone = matches!(row[..], [Event { kind: Kind::TwoWords(_), .. }]);
        let has_answer = !row.is_empty();
        self.events.all.append(&mut row);
        let here = line.number..=line.number;
        match cost {
            Some(value) if has_answer => {
                self.push(here, Kind::Cost(StatedCost { value, naming: Naming::Cost }))
            }
            None if is_pair_alone && has_cost_column => {
                self.push(here, Kind::Denial(Denial::Value, Vec::new(), String::new()))
            }
            _ => {}
        }
    }

    /// Reads what a stretch of a line that holds no ladder says.
    fn read_remarks(&mut self, line: &TokenLine<'t>, stretch: Range<usize>) {
        let (tokens, here) = (&line.tokens[stretch], line.number..=line.number);
        let mut found = Vec::new();
        let ends = ends_in(tokens, self.setting);
        let end_indices = ends.as_ref().map_or(&[][..], |ends| &ends.indices);
        if let Some(ends) = &ends
            && let [Some(from), Some(to)] = ends.indices.map(|index| tokens[index].word())
        {
            let style = match tokens.len() == line.tokens.len() {
                true if ends.are_bare => Style::Signs,
                true if ends.are_adjacent => Style::Labelled,
                _ => Style::Prose,
            };
            let lead = lead_of(&tokens[..ends.indices[0]]);
            let shape = shape(line.tokens, |word| word.text == from.text || word.text == to.text);
            // A heading opens its answer, even where it is the end of a sentence about it.
            found.push((0, Kind::TwoWords(TwoWords { words: [from, to], shape, lead, style })));
            if from.text == to.text
                && let Some(cost) = bare_cost(&tokens[ends.indices[1] + 1..])
            {
                found.push((ends.indices[1], Kind::Cost(cost)));
            }
        }
        if tokens.len() == line.tokens.len()
            && let Some((index, word)) = own_ladder(tokens, end_indices, self.setting)
        {
            found.push((index, Kind::LoneWord(word)));
            found.extend(bare_cost(&tokens[index + 1..]).map(|cost| (index, Kind::Cost(cost))));
        }
        if let Some((index, cost)) = named_cost(tokens, end_indices) {
            found.push((index, Kind::Cost(cost)));
        }
        if let Some((index, denial)) = denial_in(tokens, end_indices) {
            let words = words_in(tokens).map(|(_, word)| word).collect();
            found.push((
                index,
                Kind::Denial(denial, words, shape(line.tokens, |word| !word.is_stock())),
            ));
        }
        found.sort_by_key(|&(index, _)| index);
        for (_, kind) in found {
            self.push(here.clone(), kind);
        }
    }

    fn push_run(&mut self, line: &TokenLine<'t>, run: &Run<'t>) {
        let mut words: Vec<&Word> = run.words.iter().map(|&(_, word)| word).collect();
        if are_steps(&words) {
            words.dedup_by(|a, b| a.text == b.text);
        }
        let style = if run.is_joined_by_words { Style::Words } else { Style::Signs };
        for piece in pieces(&words, self.setting) {
            let words = &words[piece];
            let line_shape =
                || shape(line.tokens, |word| words.iter().any(|end| end.text == word.text));
            let lead = lead_of(&line.tokens[..run.span.start]);
            self.push_words(line.number..=line.number, words, style, lead, line_shape);
        }
    }

    fn push_words(
        &mut self,
        lines: RangeInclusive<usize>,
        words: &[&'t Word<'t>],
        style: Style,
        lead: String,
        shape: impl FnOnce() -> String,
    ) {
        let kind = match *words {
            [word] => Kind::LoneWord(word),
            [from, to] => {
                Kind::TwoWords(TwoWords { words: [from, to], shape: shape(), lead, style })
            }
            _ => {
                if !self.events.ladder_styles.contains(&style) {
                    self.events.ladder_styles.push(style);
                }
                self.events.ladder_leads.insert(lead);
                Kind::Ladder(words.to_vec())
            }
        };
        self.push(lines, kind);
    }

    fn push(&mut self, lines: RangeInclusive<usize>, kind: Kind<'t>) {
        self.events.all.push(Event { lines, kind });
    }
}

/// A word that is paired with itself, where it stands alone in a line, apart from the `ends` and labels.
fn own_ladder<'t>(
    tokens: &'t [Token<'t>],
    ends: &[usize],
    setting: &Setting,
) -> Option<(usize, &'t Word<'t>)> {
    let others = words_in(tokens).filter(|(index, _)| !ends.contains(index));
    let (index, word) = others.clone().rfind(|(_, word)| setting.is_pair(word, word))?;
    let is_label = |other: &Word| {
        other.is_stock()
            || other.case == Case::Title
            || setting.labels.contains(other.text.as_ref())
    };
    let is_in_phrase = [index.wrapping_sub(1), index + 1].iter().any(|&beside| {
        tokens.get(beside).and_then(Token::word).is_some_and(|other| !is_label(other))
    });
    let names_another = words_in(tokens).any(|(_, other)| {
        other.text != word.text && !other.is_stock() && setting.is_assigned_end(&other.text)
    });
    let is_its_heading = ends.iter().all(|&end| tokens[end].is_word(&word.text));
    let is_alone =
        !is_in_phrase && !names_another && (is_its_heading || !setting.assigned.is_empty());
    (is_alone && denial_in(tokens, ends).is_none()).then_some((index, word))
}

fn lead_of(tokens: &[Token]) -> String {
    shape(tokens, |word| !word.is_stock())
}
