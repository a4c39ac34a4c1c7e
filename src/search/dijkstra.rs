//! Dijkstra's algorithm, from one end and from both.
//!
//! Invariant: every word that is cheaper to reach than the top of the heap has been settled, which means that its
//! cost is final and its edges have been relaxed.

use super::heap::{Entry, Heap};
use crate::dictionary::WordId;
use crate::flags::for_each_passing;
use crate::graph::{Cost, Graph};

/// Settling words together lets their memory reads overlap; the cap bounds the offers that they make.
const MAX_SETTLED_AT_ONCE: usize = 128;

/// Says which edges a search may use. It must answer the same for both directions of an edge.
pub(crate) trait EdgeFilter: Fn(WordId, WordId) -> bool {}
impl<F: Fn(WordId, WordId) -> bool> EdgeFilter for F {}

/// The state of a search that spreads from one word. Starting again costs only as much as the last search did.
#[derive(Clone, Debug)]
pub(crate) struct Frontier {
    /// The cheapest known way to each word.
    costs: Vec<Cost>,
    /// Every cheaper way that was found, in order.
    reached: Vec<Entry>,
    /// A word is pushed again when a cheaper way to it is found; the dearer entry is skipped when it comes up.
    heap: Heap,
    /// The words that the last step settled, the ways onward from them, and the ones of those that were cheaper.
    settled: Vec<WordId>,
    offers: Vec<Entry>,
    cheaper: Vec<Entry>,
}

impl Frontier {
    pub fn new(graph: &Graph) -> Self {
        let costs = vec![Cost::INFINITE; graph.dictionary().len()];
        Self {
            costs,
            reached: vec![],
            heap: Heap::default(),
            settled: vec![],
            offers: vec![],
            cheaper: vec![],
        }
    }

    pub fn start_at(&mut self, word: WordId) {
        self.reached.drain(..).for_each(|entry| self.costs[entry.word.index()] = Cost::INFINITE);
        self.heap.clear();
        self.costs[word.index()] = Cost::ZERO;
        self.reached.push(Entry { cost: Cost::ZERO, word });
        self.heap.push(Entry { cost: Cost::ZERO, word });
    }

    /// [`Cost::INFINITE`] for a word not reached yet.
    pub fn cost_to(&self, word: WordId) -> Cost {
        self.costs[word.index()]
    }

    /// The words reached so far, some of them more than once.
    pub fn reached(&self) -> impl Iterator<Item = WordId> {
        self.reached.iter().map(|entry| entry.word)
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
    pub fn spread_from(&mut self, graph: &Graph, start: WordId) -> Vec<WordId> {
        let mut words = Vec::new();
        self.start_at(start);
        while self.radius() < Cost::INFINITE {
            words.extend(self.settle_cheapest(graph, &|_, _| true));
        }
        words
    }

    /// Takes the cheapest word off the heap, with others that tie with it, and offers their neighbours a way through
    /// them. No step is free, so words that tie cannot make one another cheaper.
    fn pop_cheapest(&mut self, graph: &Graph, allows: &impl EdgeFilter) {
        let cost = self.radius();
        self.settled.clear();
        let ties = std::iter::from_fn(|| self.heap.pop_if_costs(cost));
        self.settled.extend(ties.take(MAX_SETTLED_AT_ONCE).map(|entry| entry.word));
        self.settled.retain(|word| self.costs[word.index()] == cost);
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
    fn relax(&mut self, limit: Cost, may_pay_off: impl Fn(&Entry) -> bool) -> &[Entry] {
        let is_cheaper =
            |offer: &Entry| (offer.cost <= limit) & (offer.cost < self.costs[offer.word.index()]);
        self.cheaper.clear();
        for_each_passing(&self.offers, is_cheaper, |_, &offer| self.cheaper.push(offer));

        let taken_before = self.reached.len();
        for_each_passing(&self.cheaper, may_pay_off, |_, &offer| {
            // Several of the settled words may have made the same word an offer.
            let known = &mut self.costs[offer.word.index()];
            if offer.cost < *known {
                *known = offer.cost;
                self.reached.push(offer);
                self.heap.push(offer);
            }
        });
        &self.reached[taken_before..]
    }
}

/// The cheapest cost between the ends, and words where the two frontiers add up to it.
///
/// Every cheapest ladder passes through one of these words, and both frontiers know its exact cost.
pub(super) struct Meeting {
    pub cost: Cost,
    pub words: Vec<WordId>,
}

/// The textbook search: settle words in order of cost until the target is the cheapest. O(E log E).
pub(super) fn one_way(
    graph: &Graph,
    forward: &mut Frontier,
    to: WordId,
    allows: &impl EdgeFilter,
) -> Meeting {
    while forward.radius() < forward.cost_to(to) {
        forward.settle_cheapest(graph, allows);
    }
    Meeting { cost: forward.cost_to(to), words: vec![to] }
}

/// The same search from two different ends. Two small balls hold far fewer words than one of twice the radius.
///
/// Once the radii add up to the best cost seen, no word is left that could lie on a cheaper ladder.
///
/// It passes over words that cannot lie on a ladder within `ceiling`, so only a result within that is exact.
/// `least_left(word, is_forward)` is a lower bound on the cost from `word` to the end that its side is heading for.
pub(super) fn two_way(
    graph: &Graph,
    mut frontiers: [&mut Frontier; 2],
    allows: &impl EdgeFilter,
    mut ceiling: Cost,
    least_left: impl Fn(WordId, bool) -> Cost,
) -> Meeting {
    let mut best = Meeting { cost: Cost::INFINITE, words: Vec::new() };
    while frontiers[0].radius() + frontiers[1].radius() < best.cost {
        // Growing the smaller frontier keeps the search out of the dense middle of the graph for longest.
        let [forward, backward] = &mut frontiers;
        let is_forward = forward.heap.len() <= backward.heap.len();
        let (growing, waiting) = if is_forward { (forward, backward) } else { (backward, forward) };
        growing.pop_cheapest(graph, allows);

        // From a word that the other side has not settled, the far end is at least that side's radius away.
        // And if it has settled the word, it has already relaxed this edge from there.
        let limit = ceiling - waiting.radius().min(ceiling);
        let may_pay_off =
            |offer: &Entry| offer.cost + least_left(offer.word, is_forward) <= ceiling;
        for &Entry { cost, word } in growing.relax(limit, may_pay_off) {
            let through = cost + waiting.cost_to(word);
            if through < best.cost {
                best = Meeting { cost: through, words: vec![word] };
            } else if through == best.cost {
                best.words.push(word);
            }
        }
        ceiling = ceiling.min(best.cost);
    }
    best
}
