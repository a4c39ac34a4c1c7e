//! The finished graph, and what it can be asked.

use std::sync::Arc;

use super::adjacency::{Adjacency, Edge};
use super::build::{self, BuildError};
use super::components::Components;
use super::cost::Cost;
use super::moves::Move;
use super::rules::{ResizeCost, Rules};
use crate::dictionary::{Dictionary, WordId};
use crate::workers::Workers;

/// The words of a dictionary, joined wherever one move leads from one to another.
///
/// It is immutable. Clones share it, so cloning is cheap.
#[derive(Clone, Debug)]
pub struct Graph(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    dictionary: Dictionary,
    rules: Rules,
    adjacency: Adjacency,
    components: Components,
    /// Indexed by [`Edge::longer_length`].
    costs: [Cost; Edge::LENGTHS],
}

impl Graph {
    /// Builds the graph under the standard rules, on all cores.
    pub fn build(dictionary: &Dictionary) -> Result<Self, BuildError> {
        Self::build_with(dictionary, &Rules::new(), &Workers::default())
    }

    /// Builds the graph under `rules`. O(L · n log n + edges) for n words of up to L letters.
    pub fn build_with(
        dictionary: &Dictionary,
        rules: &Rules,
        workers: &Workers,
    ) -> Result<Self, BuildError> {
        let (adjacency, components) = build::build(dictionary, rules, workers)?;
        let costs = std::array::from_fn(|longer_length| match longer_length {
            0 => Cost::SUBSTITUTION,
            _ => rules.resize_cost.for_longer_length(longer_length).unwrap_or(Cost::INFINITE),
        });
        let (dictionary, rules) = (dictionary.clone(), rules.clone());
        Ok(Self(Arc::new(Parts { dictionary, rules, adjacency, components, costs })))
    }

    /// The words.
    pub fn dictionary(&self) -> &Dictionary {
        &self.0.dictionary
    }

    /// What adding or removing a letter costs here.
    pub fn resize_cost(&self) -> ResizeCost {
        self.0.rules.resize_cost
    }

    /// The number of adjacent pairs.
    pub fn edge_count(&self) -> usize {
        self.0.adjacency.edge_count()
    }

    /// The words one move from `word`, each with the move's cost, in no promised order.
    pub fn neighbors(&self, word: WordId) -> impl ExactSizeIterator<Item = (WordId, Cost)> {
        let parts = &*self.0;
        parts
            .adjacency
            .edges_of(word)
            .map(|edge| (edge.target(), parts.costs[edge.longer_length()]))
    }

    /// The cost of the move from one word to the other, if the rules allow one.
    pub fn step_cost(&self, from: WordId, to: WordId) -> Option<Cost> {
        self.neighbors(from).find(|&(word, _)| word == to).map(|(_, cost)| cost)
    }

    /// The move that leads from one word to the other, if the rules allow one.
    pub fn move_between(&self, from: WordId, to: WordId) -> Option<Move> {
        self.step_cost(from, to)?;
        Move::between(&self.dictionary().word(from), &self.dictionary().word(to))
    }

    /// The moves to the [`neighbors`](Self::neighbors) of `word`, in their order.
    pub(crate) fn moves_from(&self, word: WordId) -> impl Iterator<Item = Move> {
        let spelled = if self.neighbors(word).len() > 0 {
            self.dictionary().word(word)
        } else {
            String::new()
        };
        self.neighbors(word).map(move |(other, _)| {
            Move::between(&spelled, &self.dictionary().word(other)).expect("an edge is a move")
        })
    }

    /// Whether two normalised spellings, words or not, are as alike as the ends of a move. The rules
    /// may still forbid that move.
    pub(crate) fn are_one_move_apart(&self, a: &str, b: &str) -> bool {
        Move::between(a, b).is_some()
    }

    /// Whether the rules ban `word`. Such a word has no edges.
    pub fn avoids(&self, word: WordId) -> bool {
        !self.0.rules.allows(word)
    }

    /// Whether the two words are in one component. O(1).
    pub fn are_connected(&self, a: WordId, b: WordId) -> bool {
        self.component_of(a) == self.component_of(b)
    }

    /// How many words `word` can reach, itself included.
    pub fn component_size(&self, word: WordId) -> usize {
        self.0.components.size(word)
    }

    /// Brings the edges of all these words into the processor's cache at once, instead of one miss after another.
    pub(crate) fn preload(&self, words: &[WordId]) {
        self.0.adjacency.preload(words);
    }

    /// The first word of the component.
    pub(crate) fn component_of(&self, word: WordId) -> WordId {
        self.0.components.root(word)
    }
}
