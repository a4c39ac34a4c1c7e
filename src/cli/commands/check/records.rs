//! Grades.

use serde::Serialize;
use wordladder::text::printable;

use crate::cli::output::look::*;
use crate::cli::output::phrases::*;
use crate::cli::output::{List, Record, Row};

#[derive(Default, Serialize)]
#[serde(tag = "type", rename = "check")]
pub struct Check {
    pub file: String,
    /// `None` for an assigned pair that the file leaves out.
    pub line: Option<usize>,
    pub valid: bool,
    pub cost: Option<u64>,
    pub best: Option<u64>,
    pub optimal: bool,
    pub problem: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
}

#[derive(Default, Serialize)]
#[serde(tag = "type", rename = "tally")]
pub struct Tally {
    pub file: String,
    pub optimal: usize,
    pub too_costly: usize,
    pub invalid: usize,
    pub missing: usize,
    /// Right claims that a pair has no ladder.
    pub no_ladder: usize,
    #[serde(flatten)]
    pub pairs: Option<Pairs>,
}

impl Tally {
    pub fn total(&self) -> usize {
        self.optimal + self.no_ladder + self.too_costly + self.invalid + self.missing
    }
}

/// The assigned pairs that have a ladder, and how many of them a file answers with a cheapest one.
#[derive(Serialize)]
pub struct Pairs {
    pub assigned: usize,
    pub solved: usize,
}
pub fn check(check: &Check, look: Look) -> String {
    let line = check.line.map_or(String::new(), |line| format!(":{line}"));
    let pair = check.from.as_ref().zip(check.to.as_ref());
    let pair =
        pair.map_or(String::new(), |(from, to)| format!("{} → {}: ", shown(from), shown(to)));
    let grade = match check {
        Check { optimal: true, .. } => look.paint(GOOD, "ok"),
        Check { valid: true, .. } => look.paint(CHANGED, "too costly"),
        Check { line: None, .. } => look.paint(BAD, "missing"),
        _ => look.paint(BAD, "invalid"),
    };
    let detail = match (&check.problem, check.cost) {
        (Some(problem), _) => format!(": {}", printable(problem)),
        (None, cost) => cost.map_or(String::new(), |cost| format!(", cost {cost}")),
    };
    format!("{}{line}: {pair}{grade}{detail}", printable(&check.file))
}

pub fn tally(tally: &Tally, look: Look) -> String {
    let right = tally.optimal + tally.no_ladder;
    // Against assigned pairs, repeats and extra ladders earn nothing.
    let score = match &tally.pairs {
        Some(pairs) => format!("{} of {} solved", pairs.solved, counted(pairs.assigned, "pair")),
        None => format!("{right} of {} right", tally.total()),
    };
    let remarks = [
        (tally.too_costly, "too costly"),
        (tally.invalid, "invalid"),
        (tally.missing, "missing"),
        (tally.no_ladder, "rightly without a ladder"),
    ];
    let remarks: String = remarks
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, remark)| format!(", {count} {remark}"))
        .collect();
    let style = if right == tally.total() { GOOD } else { BAD };
    format!("{}: {}{remarks}", look.paint(STRONG, printable(&tally.file)), look.paint(style, score))
}

impl Record for Check {
    fn text(&self, look: Look) -> Vec<String> {
        vec![check(self, look)]
    }
    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("checks"))
    }
    fn row(&self) -> Option<Row> {
        Some(Row::of(self, "file,line,valid,cost,best,optimal,problem"))
    }
}

impl Record for Tally {
    fn text(&self, look: Look) -> Vec<String> {
        vec![tally(self, look)]
    }
    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("tallies"))
    }
}
