//! Finding the ladders that are printed a word a line.

use super::setting::Setting;
use super::tokens::{CLOSING, OPENING, Token, Word, shape, words_in};
use super::vocabulary::{Sense, is_single_letter};

/// A line that shows one word, perhaps after a number or a label and before a note on the step.
pub struct Rung<'t> {
    pub word: &'t Word<'t>,
    pub index: usize,
    /// The words ahead of it, with every number alike; empty if there are none.
    pub label: String,
    number: Option<f64>,
    /// Whether a colon or an equals sign follows, as it does a label.
    has_value: bool,
    has_number_after: bool,
}

pub fn rung_in<'t>(tokens: &'t [Token<'t>]) -> Option<Rung<'t>> {
    let (mut depth, mut content) = (0usize, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token {
            // What brackets hold after the word is a note.
            _ if token.is_sign_in(OPENING)
                && tokens[..index].last().is_some_and(|before| before.word().is_some()) =>
            {
                depth += 1
            }
            _ if token.is_sign_in(CLOSING) => depth = depth.saturating_sub(1),
            Token::Word(word) if depth == 0 && !word.is_stock() => content.push(index),
            _ => {}
        }
    }
    let index = content.last().copied().or_else(|| stock_rung(tokens))?;
    let ends_label = |token: &Token| token.is_sign_in(":?>=") || token.number().is_some();
    let label_end = tokens[..index].iter().rposition(ends_label).map_or(0, |last| last + 1);
    let is_after_label = match &tokens[label_end..index] {
        // The kind of move, as in `change cot +1`.
        [Token::Word(verb)] => {
            verb.is_stock() && tokens[index + 1..].iter().any(|token| token.number().is_some())
        }
        between => words_in(between).next().is_none(),
    };
    // A note on a step has a number, a letter or brackets; without those the line is a sentence.
    let tail = &tokens[index + 1..];
    let is_noted = |token: &Token| {
        token.number().is_some()
            || token.is_sign_in(OPENING)
            || token.word().is_some_and(|word| is_single_letter(&word.text))
    };
    let is_sentence = words_in(tail).next().is_some() && !tail.iter().any(is_noted);
    if !is_after_label || is_sentence {
        return None;
    }
    let label = &tokens[..label_end];
    let has_words = words_in(label).any(|(_, word)| !is_single_letter(&word.text));
    Some(Rung {
        word: tokens[index].word()?,
        index,
        label: if has_words { shape(label, |_| false) } else { String::new() },
        number: label.iter().find_map(Token::number),
        has_number_after: tokens[index + 1..].iter().any(|token| token.number().is_some()),
        has_value: tokens.get(index + 1).is_some_and(|next| next.is_sign_in(":=")),
    })
}

/// In a line of nothing but stock words: the one after a label such as `Step 2:`, or else the first.
fn stock_rung(tokens: &[Token]) -> Option<usize> {
    let first = words_in(tokens).next()?.0;
    if let [Token::Word(_), Token::Word(_), Token::Sign('+'), ..] = tokens[first..] {
        return Some(first + 1);
    }
    let after_label = tokens[first..]
        .iter()
        .position(|token| token.is_sign_in(":?"))
        .map(|colon| first + colon + 1);
    Some(
        after_label
            .filter(|&index| tokens.get(index).is_some_and(|token| token.word().is_some()))
            .unwrap_or(first),
    )
}

/// What a line is to a column.
pub enum Row<'t> {
    Rung(Rung<'t>),
    /// It is blank, or holds only a drawn arrow or rule.
    Spacer,
    Other,
}

impl<'t> Row<'t> {
    pub fn of(tokens: &'t [Token<'t>]) -> Self {
        let is_drawing =
            |token: &Token| (token.is_sign() && !token.is_sign_in("[]")) || token.is_word("v");
        if tokens.iter().all(is_drawing) {
            Self::Spacer
        } else {
            rung_in(tokens).map_or(Self::Other, Self::Rung)
        }
    }

    pub fn rung(&self) -> Option<&Rung<'t>> {
        if let Self::Rung(rung) = self { Some(rung) } else { None }
    }
}

/// The rows of the column that starts at row `first`, which is a rung. It may be that row alone.
pub fn column_from(rows: &[Row], first: usize, setting: &Setting) -> Vec<usize> {
    const MAX_SPACING: usize = 3;
    let rung = |row: usize| rows[row].rung().expect("a column holds rungs");
    let mut column = vec![first];
    loop {
        let last = column[column.len() - 1];
        let spacers =
            rows[last + 1..].iter().take(MAX_SPACING).take_while(|row| matches!(row, Row::Spacer));
        let row = last + 1 + spacers.count();
        let Some(next) = rows.get(row).and_then(Row::rung) else { break };
        let (previous, is_move) = (rung(last), setting.is_move(rung(last).word, next.word));
        let is_evenly_spaced = match column[..] {
            [a, b, ..] => row - last == b - a,
            _ => row == last + 1 || is_move,
        };
        let starts_again = matches!((previous.number, next.number), (Some(a), Some(b)) if b < a && (b <= 1.0 && a - b > 1.0 || !is_move));
        if !is_evenly_spaced || starts_again {
            break;
        }
        let after = rows.get(row + (row - last)).and_then(Row::rung);
        if !may_follow(previous, next, after, column.len() == 1, setting) {
            // `Start: cat`, some rungs, and `End: dog`.
            let closes =
                column.len() > 1 && !rung(first).label.is_empty() && previous.label.is_empty();
            if closes
                && is_move
                && !next.label.is_empty()
                && next.label != rung(first).label
                && !next.word.is_stock()
            {
                column.push(row);
            }
            break;
        }
        column.push(row);
    }
    column
}

fn may_follow(
    previous: &Rung,
    next: &Rung,
    after: Option<&Rung>,
    is_second: bool,
    setting: &Setting,
) -> bool {
    let is_move = setting.is_move(previous.word, next.word);
    let is_alike = previous.word.case == next.word.case;
    let leads_on = after.is_some_and(|after| {
        after.word.case == next.word.case && setting.is_move(next.word, after.word)
    });
    let is_label = |rung: &Rung| {
        let is_known_end = !is_second
            && previous.has_number_after == next.has_number_after
            && setting.is_assigned_end(&rung.word.text)
            && !rung.word.means(Sense::Nothing);
        (rung.word.is_stock() && !is_known_end) || setting.labels.contains(rung.word.text.as_ref())
    };
    if next.word.is_stock() && (!is_alike || (next.has_value && !previous.has_value)) {
        return false;
    }
    if is_label(next) && !is_move && !leads_on {
        return false;
    }
    if !is_second {
        return previous.label == next.label && (is_move || is_alike);
    }
    let stands_out = !is_alike || previous.has_value != next.has_value;
    if (is_label(previous) && !is_move) || (previous.word.is_stock() && stands_out) {
        return false;
    }
    if previous.label == next.label {
        return is_move || (is_alike && previous.has_value == next.has_value);
    }
    // The first word may share its line with a label or a prompt.
    let is_echo = after.is_some_and(|after| after.word.text == previous.word.text);
    let goes_on_alike =
        next.label.is_empty() || after.is_some_and(|after| after.label == next.label && leads_on);
    let is_close =
        previous.word.text != next.word.text && setting.is_near(previous.word, next.word);
    goes_on_alike && (is_move || is_close || (is_echo && next.label.is_empty()))
}
