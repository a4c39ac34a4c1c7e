//! One side of the tuned search: the loop of `dijkstra`, cut into steps that each settle many words.
//!
//! Invariant: every word that is cheaper to reach than the top of the heap has been settled, which means that its
//! cost is final and its edges have been relaxed.

use super::heap::{Entry, Heap};
use super::known_costs::KnownCosts;
use super::work::Work;
use crate::branchless::passing;
use crate::dictionary::WordId;
use crate::graph::{Cost, Graph};
use crate::monitor::{Interrupted, Monitor};

/// Settling words together lets their memory reads overlap; the cap bounds the offers that they make.
const MAX_SETTLED_AT_ONCE: usize = 128;

/// Says which edges a search may use. It must answer the same for both directions of an edge.
pub(crate) trait EdgeFilter: Fn(WordId, WordId) -> bool {}
impl<F: Fn(WordId, WordId) -> bool> EdgeFilter for F {}

/// The state of a search that spreads from one word.
#[derive(Clone, Debug)]
pub(crate) struct Frontier {
    pub(super) costs: KnownCosts,
    pub(super) work: Work,
    /// A word is pushed again when a cheaper way to it is found; the dearer entry is skipped when it comes up.
    heap: Heap,
    /// The words that the last step settled.
    settled: Vec<WordId>,
    /// The ways onward from those words.
    offers: Vec<Entry>,
    /// The offers that beat a known way.
    cheaper: Vec<Entry>,
}

impl Frontier {
    pub fn new(graph: &Graph) -> Self {
        Self {
            costs: KnownCosts::new(graph),
            work: Work::default(),
            heap: Heap::default(),
            settled: Vec::new(),
            offers: Vec::new(),
            cheaper: Vec::new(),
        }
    }

    pub fn start_at(&mut self, word: WordId) {
        self.start_from(&[Entry { cost: Cost::ZERO, word }]);
    }

    /// Starts as if some other word had just been settled, and had offered these different words a way.
    pub fn start_from(&mut self, ways: &[Entry]) {
        self.work = Work::default();
        self.costs.clear();
        self.heap.clear();
        for &way in ways {
            self.costs.lower(way);
            self.heap.push(way);
        }
    }

    pub fn heap_len(&self) -> usize {
        self.heap.len()
    }

    /// [`Cost::INFINITE`] for a word not reached yet.
    pub fn cost_to(&self, word: WordId) -> Cost {
        self.costs.to(word)
    }

    /// The words reached so far, some of them more than once.
    pub fn reached(&self) -> impl Iterator<Item = WordId> {
        self.costs.lowerings().iter().map(|entry| entry.word)
    }

    /// No unsettled word is cheaper to reach than this.
    pub fn radius(&self) -> Cost {
        self.heap.peek().map_or(Cost::INFINITE, |entry| entry.cost)
    }

    /// One step of Dijkstra: settles the cheapest unsettled words, and gives them.
    pub fn settle_cheapest(&mut self, graph: &Graph, allows: &impl EdgeFilter) -> &[WordId] {
        self.pop_cheapest(graph, allows);
        self.relax(Cost::INFINITE, |_| true);
        &self.settled
    }

    /// Settles the whole component of `start`, and gives its words, cheapest first.
    pub fn spread_from(
        &mut self,
        graph: &Graph,
        start: WordId,
        monitor: &Monitor,
    ) -> Result<Vec<WordId>, Interrupted> {
        let mut words = Vec::new();
        self.start_at(start);
        while self.radius() < Cost::INFINITE {
            monitor.check()?;
            words.extend(self.settle_cheapest(graph, &|_, _| true));
        }
        Ok(words)
    }

    /// Takes the cheapest word off the heap, with others that tie with it, and offers their neighbours a way through
    /// them. No step is free, so words that tie cannot make one another cheaper.
    pub(super) fn pop_cheapest(&mut self, graph: &Graph, allows: &impl EdgeFilter) {
        let cost = self.radius();
        self.settled.clear();
        let ties = std::iter::from_fn(|| self.heap.pop_if_costs(cost));
        self.settled.extend(ties.take(MAX_SETTLED_AT_ONCE).map(|entry| entry.word));
        self.settled.retain(|&word| self.costs.to(word) == cost);
        graph.preload(&self.settled);
        self.offers.clear();
        for &word in &self.settled {
            self.offers.extend(graph.neighbors(word).map(|(neighbor, step)| Entry {
                cost: if allows(word, neighbor) { cost + step } else { Cost::INFINITE },
                word: neighbor,
            }));
        }
    }

    /// Takes each offer that beats the known way to its word, unless it is over `limit` or cannot pay off.
    /// Gives the offers taken.
    pub(super) fn relax(&mut self, limit: Cost, may_pay_off: impl Fn(&Entry) -> bool) -> &[Entry] {
        let is_cheaper =
            |offer: &Entry| (offer.cost <= limit) & (offer.cost < self.costs.to(offer.word));
        self.cheaper.clear();
        for (_, &offer) in passing(&self.offers, is_cheaper) {
            self.cheaper.push(offer);
        }

        let taken_before = self.costs.lowerings().len();
        for (_, &offer) in passing(&self.cheaper, may_pay_off) {
            // Several of the settled words may have made the same word an offer.
            if offer.cost < self.costs.to(offer.word) {
                self.costs.lower(offer);
                self.heap.push(offer);
            }
        }
        self.work.settled += self.settled.len();
        self.work.relaxed += self.offers.len();
        self.work.largest_heap = self.work.largest_heap.max(self.heap.len());
        &self.costs.lowerings()[taken_before..]
    }
}
