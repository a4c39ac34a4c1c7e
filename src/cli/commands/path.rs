//! A ladder's words and moves, and the two ways in which text shows them.

use serde::Serialize;
use wordladder::text::printable;
use wordladder::{Graph, Ladder, Move, SpelledLadder};

use crate::cli::output::look::{CHANGED, FAINT, Look, padded, visible_width};
use crate::cli::output::phrases::shown;

/// In JSON and CSV it is the list of its words.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Path {
    pub words: Vec<String>,
    #[serde(skip)]
    moves: Vec<Move>,
}

impl Path {
    pub fn of(ladder: &Ladder, graph: &Graph) -> Self {
        Self::spelled(&SpelledLadder::of(ladder, graph))
    }

    pub fn spelled(ladder: &SpelledLadder) -> Self {
        Self {
            words: ladder.words().to_vec(),
            moves: ladder.steps().iter().map(|&(step, _)| step).collect(),
        }
    }

    /// The words with arrows between them, and each new letter in colour.
    pub fn on_one_line(&self, look: Look) -> String {
        self.painted_words(look).join(" → ")
    }

    /// A word a line, each with the move that made it and its cost.
    pub fn step_by_step(&self, step_costs: &[u64], look: Look) -> Vec<String> {
        const MOVE_WIDTH: usize = "remove x".len();
        let words = self.painted_words(look);
        let Some((first, later)) = words.split_first() else { return Vec::new() };
        let word_width = words.iter().map(|word| visible_width(word)).max().unwrap_or(0);
        let cost_width = step_costs.iter().max().map_or(0, |cost| cost.to_string().len());
        let mut lines = vec![format!("  {first}")];
        for ((word, step), cost) in later.iter().zip(&self.moves).zip(step_costs) {
            // A move that leaves no new letter to colour takes the colour itself.
            let style = if new_letter(*step).is_some() { FAINT } else { CHANGED };
            let step = padded(&look.paint(style, printable(&step.to_string())), MOVE_WIDTH);
            lines.push(format!("  {}   {step}  {cost:>cost_width$}", padded(word, word_width)));
        }
        lines
    }

    fn painted_words(&self, look: Look) -> Vec<String> {
        let new_letters = [None].into_iter().chain(self.moves.iter().map(|&step| new_letter(step)));
        self.words.iter().zip(new_letters).map(|(word, new)| painted(word, new, look)).collect()
    }
}

/// Where the letter that a move brings in stands in the new word.
fn new_letter(step: Move) -> Option<usize> {
    match step {
        Move::Change { position, .. } | Move::Add { position, .. } => Some(position),
        _ => None,
    }
}

fn painted(word: &str, position: Option<usize>, look: Look) -> String {
    match position.and_then(|position| word.char_indices().nth(position)) {
        Some((start, letter)) if look.has_color => {
            let (before, from_letter) = word.split_at(start);
            let (letter, after) = from_letter.split_at(letter.len_utf8());
            let letter = look.paint(CHANGED, printable(letter));
            format!("{}{letter}{}", printable(before), printable(after))
        }
        _ => shown(word).into_owned(),
    }
}
