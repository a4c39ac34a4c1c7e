//! Giving each answer that names no pair the next assigned one.

use std::ops::RangeInclusive;

use super::claim::{Claim, ClaimedLadder, Ends, Statement};
use super::costs::StatedCost;
use super::denials::Denial;
use super::setting::Setting;
use super::tokens::Word;

pub struct Answer<'t> {
    pub lines: RangeInclusive<usize>,
    /// Empty for a denial, or for a cost of 0 on its own.
    pub words: Vec<&'t Word<'t>>,
    pub ends: Option<[&'t Word<'t>; 2]>,
    pub cost: Option<StatedCost>,
    /// Each way in which it was denied, with the shape of that line.
    pub denials: Vec<(Denial, &'t str)>,
    /// The words of the denials, one of which may be an end of the pair.
    pub mentions: Vec<&'t Word<'t>>,
}

impl Answer<'_> {
    fn place(&self, setting: &Setting) -> Option<usize> {
        let [from, to] = self.ends.or_else(|| Some([*self.words.first()?, *self.words.last()?]))?;
        setting.place_of(&from.text, &to.text)
    }

    fn claim(&self, words: Vec<String>, ends: Option<Ends>) -> Claim {
        let cost = self.cost.map(|cost| cost.value);
        let statement = match ends {
            Some(ends) if words.is_empty() => Statement::NoLadder(ends),
            ends => Statement::Ladder(ClaimedLadder { words, cost, step_costs: Vec::new(), ends }),
        };
        Claim { lines: self.lines.clone(), statement }
    }
}

/// The claims that `answers` make, and the lines of those that fit no pair.
pub fn place(answers: &[Answer], setting: &Setting) -> (Vec<Claim>, Vec<usize>) {
    let assigned = setting.assigned;
    let mut is_answered = vec![false; assigned.len()];
    for place in answers.iter().filter_map(|answer| answer.place(setting)) {
        is_answered[place] = true;
    }
    let (mut claims, mut unplaced_lines, mut next) = (Vec::new(), Vec::new(), 0);
    // What this program has printed after a ladder where it could not have been an answer.
    let mut stray = None;
    for (index, answer) in answers.iter().enumerate() {
        let text = |word: &Word| word.text.to_string();
        if !answer.words.is_empty() || answer.ends.is_some() {
            let is_next_end = |word: &&Word| assigned[next].iter().any(|end| *end == word.text);
            match answer.place(setting) {
                Some(place) => next = place + 1,
                // A ladder that went astray has still used up its pair's turn.
                None if is_answered.get(next) == Some(&false)
                    && answer.words.iter().any(is_next_end) =>
                {
                    next += 1
                }
                None => {}
            }
            let words = answer.words.iter().map(|word| text(word)).collect();
            claims.push(answer.claim(words, answer.ends.map(|ends| ends.map(text))));
            continue;
        }
        let follows_ladder = index > 0 && !answers[index - 1].words.is_empty();
        let denial = answer.denials.first();
        let is_stray = follows_ladder && denial.is_some() && denial == stray;
        if !is_stray && let Some(place) = unnamed_place(answer, next, &is_answered, assigned) {
            (is_answered[place], next) = (true, place + 1);
            let words =
                if denial.is_some() { Vec::new() } else { vec![assigned[place][0].clone()] };
            claims.push(answer.claim(words, Some(assigned[place].clone())));
        } else if let Some((way, _)) = denial {
            if follows_ladder {
                stray = denial;
            }
            if !assigned.is_empty() || *way == Denial::Phrase {
                unplaced_lines.push(*answer.lines.start());
            }
        }
    }
    (claims, unplaced_lines)
}

/// The assigned pair for a denial or a cost of 0 that names none. One that is answered elsewhere
/// is not taken, since `None` is also printed by mistake.
fn unnamed_place(
    answer: &Answer,
    next: usize,
    is_answered: &[bool],
    assigned: &[Ends],
) -> Option<usize> {
    const MAX_SKIPPED: usize = 100;
    let is_mentioned =
        |end: &String| answer.mentions.iter().any(|word| !word.is_stock() && word.text == *end);
    let mut open = (next..assigned.len()).take(MAX_SKIPPED).filter(|&place| !is_answered[place]);
    let place = open.find(|&place| assigned[place].iter().any(is_mentioned)).unwrap_or(next);
    let [from, to] = assigned.get(place).filter(|_| !is_answered[place])?;
    (!answer.denials.is_empty() || from == to).then_some(place)
}
