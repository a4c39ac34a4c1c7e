//! Dijkstra's algorithm as the textbook has it: pop, skip if stale, relax, push.
//!
//! Invariant: a word that comes off the heap at its known cost is *settled*. Any other way to it
//! would lead through a word that is still on the heap, and none of those is cheaper.

use super::heap::{Entry, Heap};
use super::known_costs::KnownCosts;
use crate::dictionary::WordId;
use crate::graph::Cost;

/// The cost of the cheapest ladder, if there is one. O(E log E).
///
/// `costs` is left exact for every word that is cheaper to reach than `to`.
pub(crate) fn dijkstra<Edges: Iterator<Item = (WordId, Cost)>>(
    from: WordId,
    to: WordId,
    edges_of: impl Fn(WordId) -> Edges,
    costs: &mut KnownCosts,
) -> Option<Cost> {
    let mut heap = Heap::default();
    costs.start_at(from);
    heap.push(Entry { cost: Cost::ZERO, word: from });

    while let Some(Entry { cost, word }) = heap.pop() {
        // A cheaper way to the word was found after this entry was pushed.
        if cost > costs.to(word) {
            continue;
        }
        if word == to {
            return Some(cost);
        }
        for (neighbor, step) in edges_of(word) {
            let way = Entry { cost: cost + step, word: neighbor };
            if way.cost < costs.to(neighbor) {
                costs.lower(way);
                heap.push(way);
            }
        }
    }
    None
}
