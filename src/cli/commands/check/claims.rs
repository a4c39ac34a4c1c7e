//! What a file of answers claims, line by line.

use wordladder::Dictionary;
use wordladder::text::{is_blank, is_comment};

use super::own_output::{csv_claim, csv_delimiter, is_other_text, json_claim, puzzle_in, step_in};
use super::written::{ladder_in, with_plain_arrows, without_numbering};
use crate::cli::queries::words;

#[derive(Debug, Default)]
pub struct ClaimedLadder {
    pub words: Vec<String>,
    pub cost: Option<u64>,
    pub step_costs: Vec<u64>,
    /// The pair that it is said to answer.
    pub ends: Option<[String; 2]>,
}

#[derive(Debug)]
pub enum Claim {
    Ladder(ClaimedLadder),
    NoLadder([String; 2]),
    Unreadable(String),
}

pub fn ends_in(text: &str) -> Option<[String; 2]> {
    <[&str; 2]>::try_from(words(text)).ok().map(|ends| ends.map(str::to_owned))
}

/// Turns lines into claims, each with the number of the line it starts on.
pub struct ClaimReader {
    dictionary: Dictionary,
    /// A ladder of one word a line that has not ended yet.
    column: Option<(usize, ClaimedLadder)>,
    /// Set by the header of a table.
    delimiter: Option<u8>,
}

impl ClaimReader {
    pub fn new(dictionary: Dictionary) -> Self {
        Self { dictionary, column: None, delimiter: None }
    }

    pub fn read(&mut self, number: usize, line: &str) -> Vec<(usize, Claim)> {
        let line = anstream::adapter::strip_str(line).to_string();
        let line = line.trim_matches(is_blank);
        if let Some((_, column)) = &mut self.column
            && let Some((word, cost)) = step_in(&with_plain_arrows(line))
        {
            column.words.push(word.to_owned());
            column.step_costs.push(cost);
            return Vec::new();
        }
        let claim = if let Some(delimiter) = csv_delimiter(line) {
            self.delimiter = Some(delimiter);
            None
        } else if line.starts_with('{') {
            json_claim(line)
        } else if words(line).is_empty() || is_comment(line) || is_other_text(line) {
            None
        } else if let Some(delimiter) = self.delimiter {
            Some(csv_claim(line, delimiter))
        } else {
            return self.read_text(number, without_numbering(&with_plain_arrows(line)));
        };
        self.after_column(number, claim)
    }

    pub fn finish(&mut self) -> Option<(usize, Claim)> {
        self.column.take().map(|(start, ladder)| (start, Claim::Ladder(ladder)))
    }

    /// The ends, if `line` is a puzzle or a ladder as this program prints them; `Some(None)` for the lines around
    /// those. So the output of `puzzle` can serve as the assigned pairs.
    pub fn printed_pair(&mut self, line: &str) -> Option<Option<[String; 2]>> {
        let text = with_plain_arrows(line.trim_matches(is_blank));
        if let Some(ends) = puzzle_in(without_numbering(&text).split(": ").next()?) {
            return Some(Some(ends));
        }
        let is_printed = self.delimiter.is_some()
            || csv_delimiter(line).is_some()
            || text.starts_with('{')
            || is_other_text(&text);
        is_printed.then(|| match self.read(0, line).pop()? {
            (_, Claim::NoLadder(ends)) => Some(ends),
            (_, Claim::Ladder(ladder)) => ladder.ends,
            (_, Claim::Unreadable(_)) => None,
        })
    }

    fn read_text(&mut self, number: usize, line: &str) -> Vec<(usize, Claim)> {
        let (label, rest) = line.split_once(": ").unwrap_or((line, ""));
        let stated_cost =
            rest.strip_prefix("cost ").and_then(|rest| rest.split([',', ' ']).next()?.parse().ok());
        let labelled = ladder_in(rest, &self.dictionary);
        let ladder = match (ends_in(label), puzzle_in(label)) {
            (Some(ends), _) if says_there_is_none(rest) => {
                return self.after_column(number, Some(Claim::NoLadder(ends)));
            }
            (Some(ends), _)
                if stated_cost.is_some()
                    && let Some((start, column)) = self.column.take() =>
            {
                return vec![(
                    start,
                    Claim::Ladder(ClaimedLadder { cost: stated_cost, ends: Some(ends), ..column }),
                )];
            }
            _ if stated_cost.is_some() => {
                ClaimedLadder { cost: stated_cost, ..ladder_in(label, &self.dictionary) }
            }
            (Some(ends), _) if labelled.words.len() > 1 => {
                ClaimedLadder { ends: Some(ends), ..labelled }
            }
            (_, Some(_)) if labelled.words.is_empty() => return self.after_column(number, None),
            (_, Some(ends)) => ClaimedLadder { ends: Some(ends), ..labelled },
            _ => ladder_in(line, &self.dictionary),
        };
        if ladder.words.len() != 1 || ladder.cost.is_some() || ladder.ends.is_some() {
            return self.after_column(number, Some(Claim::Ladder(ladder)));
        }
        // A lone word goes on with a column of lone words, or starts one.
        let finished = self.column.take_if(|(_, column)| !column.step_costs.is_empty());
        self.column.get_or_insert((number, ClaimedLadder::default())).1.words.extend(ladder.words);
        finished.map(|(start, column)| (start, Claim::Ladder(column))).into_iter().collect()
    }

    fn after_column(&mut self, number: usize, claim: Option<Claim>) -> Vec<(usize, Claim)> {
        self.finish().into_iter().chain(claim.map(|claim| (number, claim))).collect()
    }
}

fn says_there_is_none(verdict: &str) -> bool {
    let verdict = verdict.trim().trim_end_matches('.').to_lowercase();
    verdict.starts_with("no ladder")
        || matches!(verdict.as_str(), "no path" | "no solution" | "none" | "impossible")
}
