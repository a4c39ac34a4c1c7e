//! The cheapest way to each word that a search knows so far.

use super::heap::Entry;
use crate::dictionary::WordId;
use crate::graph::{Cost, Graph};

/// It remembers what it changed, so starting again costs only as much as the last search did.
#[derive(Clone, Debug)]
pub(crate) struct KnownCosts {
    costs: Vec<Cost>,
    lowerings: Vec<Entry>,
}

impl KnownCosts {
    pub fn new(graph: &Graph) -> Self {
        Self { costs: vec![Cost::INFINITE; graph.dictionary().len()], lowerings: Vec::new() }
    }

    /// Forgets every way but the free one to `word`.
    pub fn start_at(&mut self, word: WordId) {
        self.clear();
        self.lower(Entry { cost: Cost::ZERO, word });
    }

    pub fn clear(&mut self) {
        for entry in self.lowerings.drain(..) {
            self.costs[entry.word.index()] = Cost::INFINITE;
        }
    }

    /// [`Cost::INFINITE`] for a word not reached yet.
    pub fn to(&self, word: WordId) -> Cost {
        self.costs[word.index()]
    }

    pub fn lower(&mut self, way: Entry) {
        self.costs[way.word.index()] = way.cost;
        self.lowerings.push(way);
    }

    /// Every cheaper way that was found since the start, in order.
    pub fn lowerings(&self) -> &[Entry] {
        &self.lowerings
    }
}
