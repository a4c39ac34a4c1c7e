//! Finding ladders: the heap, Dijkstra, and what is built on them.

mod dijkstra;
mod heap;
mod ladder;
mod preference;
mod ties;

pub(crate) use dijkstra::Frontier;
pub use ladder::{Ladder, NoLadder};
pub use preference::Preference;
pub use ties::CheapestLadders;

use crate::dictionary::WordId;
use crate::graph::{Cost, Graph};
use dijkstra::{Filter, Meeting, WholeGraph};

/// How Dijkstra's algorithm is run. Both ways give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// From both ends at once.
    #[default]
    TwoWay,
    /// From the start only, as in the textbook.
    OneWay,
}

/// Answers queries on one [`Graph`]. It owns the memory that a search needs, so keep it, one for each thread.
#[derive(Debug)]
pub struct Searcher {
    graph: Graph,
    search: Search,
    preference: Option<Preference>,
    forward: Frontier,
    backward: Frontier,
}

impl Searcher {
    /// A two-way searcher with no preferred words. O(words).
    pub fn new(graph: &Graph) -> Self {
        let (forward, backward) = (Frontier::new(graph), Frontier::new(graph));
        Self { graph: graph.clone(), search: Search::default(), preference: None, forward, backward }
    }

    /// Sets how Dijkstra's algorithm is run.
    pub fn search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    /// Sets the words that break ties ahead of the alphabet.
    pub fn prefer(self, preference: Option<Preference>) -> Self {
        Self { preference, ..self }
    }

    /// The graph that is searched.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The cheapest ladder. Of several, one with the fewest words outside the preferred ones, and of those the
    /// alphabetically first, compared word by word. Words in different components are answered without a search.
    pub fn ladder(&mut self, from: WordId, to: WordId) -> Result<Ladder, NoLadder> {
        Ok(self.cheapest_ladders(from, to)?.first(self.preference.as_ref()))
    }

    /// A ladder that passes the `stops` in order. Each leg is solved on its own, so a word may come twice.
    pub fn ladder_via(&mut self, from: WordId, stops: &[WordId], to: WordId) -> Result<Ladder, NoLadder> {
        let mut words = vec![from];
        for &stop in stops.iter().chain([&to]) {
            let leg = self.ladder(words[words.len() - 1], stop)?;
            words.extend(&leg.words()[1..]);
        }
        Ok(Ladder::along(&self.graph, words))
    }

    /// All the cheapest ladders at once, to count or to list.
    pub fn cheapest_ladders(&mut self, from: WordId, to: WordId) -> Result<CheapestLadders, NoLadder> {
        if let Some(word) = [from, to].into_iter().find(|&word| self.graph.avoids(word)) {
            return Err(NoLadder::Avoided(word));
        }
        let found = self.graph.are_connected(from, to).then(|| self.run(from, to, &WholeGraph));
        found.flatten().ok_or(NoLadder::NotConnected(from, to))
    }

    fn run(&mut self, from: WordId, to: WordId, filter: &impl Filter) -> Option<CheapestLadders> {
        let Self { graph, forward, backward, .. } = self;
        forward.start_at(from);
        backward.start_at(to);
        let meeting = match self.search {
            _ if from == to => Meeting { cost: Cost::ZERO, words: vec![to] },
            Search::OneWay => dijkstra::one_way(graph, forward, to, filter),
            Search::TwoWay => dijkstra::two_way(graph, forward, backward, filter),
        };
        (meeting.cost < Cost::INFINITE).then(|| CheapestLadders::collect(graph, &meeting, [forward, backward], filter))
    }
}
