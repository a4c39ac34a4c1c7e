//! Dijkstra's algorithm, from one end and from both.
//!
//! Invariant: every word that is cheaper to reach than the top of the heap has been settled, which means that its
//! cost is final and its edges have been relaxed.

use super::heap::{Entry, Heap};
use crate::dictionary::WordId;
use crate::graph::{Cost, Graph};

/// The state of a search that spreads from one word. Starting again costs only as much as the last search did.
#[derive(Debug)]
pub(crate) struct Frontier {
    /// The cheapest known way to each word.
    costs: Vec<Cost>,
    reached: Vec<WordId>,
    /// A word is pushed again when a cheaper way to it is found; the dearer entry is skipped when it comes up.
    heap: Heap,
}

impl Frontier {
    pub fn new(graph: &Graph) -> Self {
        Self { costs: vec![Cost::INFINITE; graph.dictionary().len()], reached: Vec::new(), heap: Heap::default() }
    }

    pub fn start_at(&mut self, word: WordId) {
        self.reached.drain(..).for_each(|reached| self.costs[reached.index()] = Cost::INFINITE);
        self.heap.clear();
        self.record(word, Cost::ZERO);
    }

    /// [`Cost::INFINITE`] for a word not reached yet.
    pub fn cost_to(&self, word: WordId) -> Cost {
        self.costs[word.index()]
    }

    /// No unsettled word is cheaper to reach than this.
    fn radius(&self) -> Cost {
        self.heap.peek().map_or(Cost::INFINITE, |entry| entry.cost)
    }

    fn record(&mut self, word: WordId, cost: Cost) {
        self.costs[word.index()] = cost;
        self.reached.push(word);
        self.heap.push(Entry { cost, word });
    }

    /// Settles the cheapest unsettled word and gives it.
    ///
    /// Each cheaper way that this opens to a neighbour is taken if `accept(word, neighbour, cost)` agrees.
    pub fn settle_next(
        &mut self,
        graph: &Graph,
        mut accept: impl FnMut(WordId, WordId, Cost) -> bool,
    ) -> Option<(WordId, Cost)> {
        let Entry { cost, word } = loop {
            let entry = self.heap.pop()?;
            if entry.cost == self.cost_to(entry.word) {
                break entry;
            }
        };
        for (neighbor, step) in graph.neighbors(word) {
            if cost + step < self.cost_to(neighbor) && accept(word, neighbor, cost + step) {
                self.record(neighbor, cost + step);
            }
        }
        Some((word, cost))
    }

    /// Settles the whole component of `start`, and gives each word with its cost, cheapest first.
    pub fn spread_from(&mut self, graph: &Graph, start: WordId) -> impl Iterator<Item = (WordId, Cost)> {
        self.start_at(start);
        std::iter::from_fn(move || self.settle_next(graph, |_, _, _| true))
    }
}

/// Which parts of the graph a search may use.
pub(super) trait Filter {
    /// Must answer the same for either direction of an edge.
    fn allows(&self, _a: WordId, _b: WordId) -> bool {
        true
    }
}

pub(super) struct WholeGraph;

impl Filter for WholeGraph {}

/// The cheapest cost between the ends, and words where the two frontiers add up to it.
///
/// Every cheapest ladder passes through one of these words, and both frontiers know its exact cost.
pub(super) struct Meeting {
    pub cost: Cost,
    pub words: Vec<WordId>,
}

/// The textbook search: settle words in order of cost until the target is the cheapest. O(E log E).
pub(super) fn one_way(graph: &Graph, forward: &mut Frontier, to: WordId, filter: &impl Filter) -> Meeting {
    while forward.radius() < forward.cost_to(to) {
        forward.settle_next(graph, |word, neighbor, _| filter.allows(word, neighbor));
    }
    Meeting { cost: forward.cost_to(to), words: vec![to] }
}

/// The same search from both ends. Two small balls hold far fewer words than one of twice the radius.
///
/// Once the radii add up to the best cost seen, no word is left that could lie on a cheaper ladder.
pub(super) fn two_way(graph: &Graph, forward: &mut Frontier, backward: &mut Frontier, filter: &impl Filter) -> Meeting {
    let mut best = Meeting { cost: Cost::INFINITE, words: Vec::new() };
    while forward.radius() + backward.radius() < best.cost {
        // Growing the smaller frontier keeps the search out of the dense middle of the graph for longest.
        let (growing, waiting) = if forward.heap.len() <= backward.heap.len() {
            (&mut *forward, &*backward)
        } else {
            (&mut *backward, &*forward)
        };
        growing.settle_next(graph, |word, neighbor, cost| {
            if !filter.allows(word, neighbor) {
                return false;
            }
            let through = cost + waiting.cost_to(neighbor);
            if through <= best.cost {
                if through < best.cost {
                    best.cost = through;
                    best.words.clear();
                }
                best.words.push(neighbor);
            }
            true
        });
    }
    best
}
