//! The queries that are timed.

use wordladder::{Graph, WordId};

use crate::support;

/// Seeded random pairs from the largest component.
pub fn random_pairs(graph: &Graph, count: usize) -> Vec<(WordId, WordId)> {
    let dictionary = graph.dictionary();
    let hub = dictionary.ids().max_by_key(|&word| graph.component_size(word)).expect("a word");
    let largest: Vec<WordId> =
        dictionary.ids().filter(|&word| graph.are_connected(word, hub)).collect();
    let mut below = support::seeded_choices();
    (0..count).map(|_| (largest[below(largest.len())], largest[below(largest.len())])).collect()
}
