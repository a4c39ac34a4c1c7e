//! What is known while a hand-in is read, and can settle a doubt.

use foldhash::{HashMap, HashSet};

use super::claim::Ends;
use super::tokens::{Case, Word};
use crate::graph::Graph;

pub struct Setting<'a> {
    graph: &'a Graph,
    pub assigned: &'a [Ends],
    /// For each end of an assigned pair, the other ends and the pairs' places.
    partners: HashMap<&'a str, Vec<(&'a str, usize)>>,
    /// The pairs that the hand-in's own headings name, in both directions.
    pub named: HashMap<String, Vec<String>>,
    /// Words that this hand-in prints beside every ladder.
    pub labels: HashSet<String>,
}

impl<'a> Setting<'a> {
    pub fn new(graph: &'a Graph, assigned: &'a [Ends]) -> Self {
        let mut partners: HashMap<&str, Vec<_>> = HashMap::default();
        for (place, [from, to]) in assigned.iter().enumerate() {
            partners.entry(from).or_default().push((to.as_str(), place));
            partners.entry(to).or_default().push((from.as_str(), place));
        }
        Self { graph, assigned, partners, named: HashMap::default(), labels: HashSet::default() }
    }

    pub fn is_move(&self, a: &Word, b: &Word) -> bool {
        self.graph.are_one_move_apart(&a.text, &b.text)
    }

    /// Whether one rung could stand between the two.
    pub fn is_near(&self, a: &Word, b: &Word) -> bool {
        const MAX_BYTES: usize = 400;
        a.text.len().max(b.text.len()) <= MAX_BYTES && strsim::levenshtein(&a.text, &b.text) <= 2
    }

    pub fn is_assigned_end(&self, word: &str) -> bool {
        self.partners.contains_key(word)
    }

    /// The place of the pair among the assigned ones, in either direction.
    pub fn place_of(&self, a: &str, b: &str) -> Option<usize> {
        self.partners.get(a)?.iter().find(|(other, _)| *other == b).map(|&(_, place)| place)
    }

    /// Whether the two are an assigned pair, or one that a heading names.
    pub fn is_pair(&self, a: &Word, b: &Word) -> bool {
        let is_named = |others: &Vec<String>| others.iter().any(|other| *other == b.text);
        self.place_of(&a.text, &b.text).is_some()
            || self.named.get(a.text.as_ref()).is_some_and(is_named)
    }

    /// Whether `word` is more likely to be said about a ladder in `case` than to be one of its rungs.
    pub fn is_label(&self, word: &Word, case: Case) -> bool {
        word.is_stock() || word.case != case || self.labels.contains(word.text.as_ref())
    }
}
