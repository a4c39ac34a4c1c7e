//! What a hand-in says, before anyone asks whether it is so.

use std::ops::RangeInclusive;

/// Two normalised words.
pub type Ends = [String; 2];

pub fn are_same_pair(a: [&str; 2], b: [&str; 2]) -> bool {
    a == b || a == [b[1], b[0]]
}

#[derive(Debug)]
pub struct Claim {
    /// The lines that hold the answer itself.
    pub lines: RangeInclusive<usize>,
    pub statement: Statement,
}

#[derive(Debug)]
pub enum Statement {
    Ladder(ClaimedLadder),
    NoLadder(Ends),
    /// Something that should have been an answer; holds what is wrong with it.
    Unreadable(String),
}

#[derive(Debug, Default)]
pub struct ClaimedLadder {
    pub words: Vec<String>,
    /// As it was written, so perhaps negative or a fraction.
    pub cost: Option<f64>,
    pub step_costs: Vec<u64>,
    /// The pair that it is said to answer.
    pub ends: Option<Ends>,
}
