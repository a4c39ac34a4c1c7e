//! The cheapest way to each word that a search knows so far.

use std::hint::select_unpredictable;

use super::heap::Entry;
use crate::dictionary::WordId;
use crate::graph::{Cost, Graph};

/// It remembers what it changed, so starting again costs only as much as the last search did.
#[derive(Clone, Debug)]
pub(crate) struct KnownCosts {
    costs: Vec<Cost>,
    /// The first `lowered` of these count. The rest is room.
    lowerings: Vec<Entry>,
    lowered: usize,
}

impl KnownCosts {
    pub fn new(graph: &Graph) -> Self {
        let costs = vec![Cost::INFINITE; graph.dictionary().len()];
        Self { costs, lowerings: Vec::new(), lowered: 0 }
    }

    /// Forgets every way but the free one to `word`.
    pub fn start_at(&mut self, word: WordId) {
        self.clear();
        self.lower(Entry { cost: Cost::ZERO, word });
    }

    pub fn clear(&mut self) {
        for entry in &self.lowerings[..self.lowered] {
            self.costs[entry.word.index()] = Cost::INFINITE;
        }
        self.lowered = 0;
    }

    /// [`Cost::INFINITE`] for a word not reached yet.
    #[inline]
    pub fn to(&self, word: WordId) -> Cost {
        self.costs[word.index()]
    }

    #[inline]
    pub fn lower(&mut self, way: Entry) {
        self.lower_where_cheaper([way].into_iter());
    }

    /// Takes each of `ways` that beats the known one.
    #[inline(always)]
    pub fn lower_where_cheaper(&mut self, ways: impl ExactSizeIterator<Item = Entry>) {
        if self.lowerings.len() < self.lowered + ways.len() {
            self.make_room(ways.len());
        }
        let (costs, lowerings) = (self.costs.as_mut_slice(), self.lowerings.as_mut_slice());
        let mut lowered = self.lowered;
        for way in ways {
            // Writing first and counting after leaves the processor no outcome to guess.
            let known = costs[way.word.index()];
            costs[way.word.index()] = select_unpredictable(way.cost < known, way.cost, known);
            lowerings[lowered] = way;
            lowered += usize::from(way.cost < known);
        }
        self.lowered = lowered;
    }

    /// Every cheaper way that was found since the start, in order.
    pub fn lowerings(&self) -> &[Entry] {
        &self.lowerings[..self.lowered]
    }

    #[cold]
    fn make_room(&mut self, more: usize) {
        let unused = Entry { cost: Cost::INFINITE, word: WordId::from_index(0) };
        self.lowerings.resize(2 * (self.lowered + more), unused);
    }
}
