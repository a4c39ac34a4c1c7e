//! The cheapest ladders from one word that would do as solutions: in preferred words, and perhaps
//! the only ones at their cost.
//!
//! Dijkstra runs on the whole graph, since par holds there. Each word with a solution offers one to
//! its neighbours, and the search can stop once every offer is either settled or beaten.

use super::demands::Demands;
use crate::dictionary::WordId;
use crate::graph::Cost;
use crate::monitor::{Interrupted, Monitor};
use crate::search::{Frontier, Searcher};

/// A solution that holds unless a cheaper ladder turns up.
#[derive(Clone, Copy, Debug)]
struct Offer {
    cost: Cost,
    steps: u32,
}

const NO_OFFER: Offer = Offer { cost: Cost::INFINITE, steps: 0 };

#[derive(Debug)]
pub(super) struct Solutions {
    pub frontier: Frontier,
    /// The words and edges looked at since this was last set to zero.
    pub work: usize,
    searcher: Searcher,
    demands: Demands,
    max_steps: u32,
    /// For each word, the cheapest offer, and of those the shortest.
    offers: Vec<Offer>,
    /// By number of steps, the words whose offers may still be open.
    offered: Vec<Vec<WordId>>,
    settled: Vec<WordId>,
}

impl Solutions {
    pub fn new(searcher: &Searcher, demands: Demands) -> Self {
        Self {
            frontier: Frontier::new(searcher.graph()),
            work: 0,
            searcher: searcher.clone(),
            demands,
            max_steps: 0,
            offers: vec![NO_OFFER; searcher.graph().dictionary().len()],
            offered: Vec::new(),
            settled: Vec::new(),
        }
    }

    pub fn start_at(&mut self, start: WordId, max_steps: u32) {
        for word in self.frontier.reached() {
            self.offers[word.index()] = NO_OFFER;
        }
        self.offered.clear();
        self.max_steps = max_steps;
        self.frontier.start_at(start);
        self.offer(start, Offer { cost: Cost::ZERO, steps: 0 });
    }

    /// Settles the whole component of `start`, and looks for no solution.
    pub fn spread_from(&mut self, start: WordId, monitor: &Monitor) -> Result<(), Interrupted> {
        self.start_at(start, 0);
        self.frontier.spread_from(self.searcher.graph(), start, monitor).map(drop)
    }

    /// Whether a solution of up to `steps` steps may be left to find.
    pub fn may_have_more(&mut self, steps: u32) -> bool {
        let Self { frontier, offers, offered, .. } = self;
        for (words, own_steps) in offered.iter_mut().zip(0..=steps) {
            let is_closed = |word: &mut WordId| {
                let offer = offers[word.index()];
                offer.steps != own_steps
                    || offer.cost > frontier.cost_to(*word)
                    || offer.cost < frontier.radius()
            };
            while words.pop_if(is_closed).is_some() {}
            if !words.is_empty() {
                return true;
            }
        }
        false
    }

    /// Settles the next words, and tells `found` the cost and the steps of each solution among them.
    pub fn advance(&mut self, mut found: impl FnMut(WordId, Cost, u32)) {
        let (graph, cost) = (self.searcher.graph().clone(), self.frontier.radius());
        let mut settled = std::mem::take(&mut self.settled);
        settled.clear();
        settled.extend(self.frontier.settle_cheapest(&graph, &|_, _| true));
        for &word in &settled {
            self.work += 1 + graph.neighbors(word).len();
            let Some(steps) = self.steps_to(word) else { continue };
            if self.demands.unique && self.words_before(word).count() > 1 {
                self.offers[word.index()] = NO_OFFER;
                continue;
            }
            found(word, cost, steps);
            if steps < self.max_steps {
                for (next, step) in graph.neighbors(word) {
                    let cost = cost + step;
                    if cost == self.frontier.cost_to(next) && self.searcher.is_preferred(next) {
                        self.offer(next, Offer { cost, steps: steps + 1 });
                    }
                }
            }
        }
        self.settled = settled;
    }

    /// The words of the shortest solution that has been found to `end`, from there back to the start.
    pub fn shortest_back_from(&self, end: WordId) -> Vec<WordId> {
        let step_back = |&word: &WordId| {
            let earlier = self.words_before(word);
            earlier.filter_map(|other| Some((self.steps_to(other)?, other))).min().map(|min| min.1)
        };
        std::iter::successors(Some(end), step_back).collect()
    }

    fn offer(&mut self, word: WordId, offer: Offer) {
        let held = &mut self.offers[word.index()];
        if (offer.cost, offer.steps) < (held.cost, held.steps)
            && self.demands.par.is_none_or(|par| offer.cost <= par)
        {
            *held = offer;
            let steps = offer.steps as usize;
            self.offered.resize_with(self.offered.len().max(steps + 1), Vec::new);
            self.offered[steps].push(word);
        }
    }

    /// `word` must be settled.
    fn steps_to(&self, word: WordId) -> Option<u32> {
        let offer = self.offers[word.index()];
        (offer.cost == self.frontier.cost_to(word)).then_some(offer.steps)
    }

    /// The last but one of each cheapest ladder to `word`.
    fn words_before(&self, word: WordId) -> impl Iterator<Item = WordId> {
        let is_before = move |&(other, step): &(WordId, Cost)| {
            self.frontier.cost_to(other) + step == self.frontier.cost_to(word)
        };
        self.searcher.graph().neighbors(word).filter(is_before).map(|(other, _)| other)
    }
}
