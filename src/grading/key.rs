//! The answer key: each pair solved once, however many hand-ins take it up.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use crate::dictionary::WordId;
use crate::graph::Graph;
use crate::search::{Ladder, Searcher};

#[derive(Debug)]
pub struct Solution {
    pub ladder: Ladder,
    /// Every step of every cheapest ladder, in the direction of `ladder`.
    steps: HashSet<(WordId, WordId)>,
}

impl Solution {
    /// The first step of `ladder`, counted from 1, that lies on no cheapest ladder.
    pub fn step_that_lost(&self, ladder: &Ladder) -> Option<usize> {
        let is_lost = |step: &[WordId]| !self.steps.contains(&(step[0], step[1]));
        ladder.words().windows(2).position(is_lost).map(|index| index + 1)
    }
}

#[derive(Clone, Debug)]
pub struct Key {
    searcher: Searcher,
    solutions: HashMap<(WordId, WordId), Option<Arc<Solution>>>,
}

impl Key {
    /// Past this many, the pairs are no class's assignment, and will hardly come again.
    const MAX_KEPT: usize = 20_000;

    pub fn new(searcher: Searcher) -> Self {
        Self { searcher, solutions: HashMap::default() }
    }

    pub fn graph(&self) -> &Graph {
        self.searcher.graph()
    }

    /// `None` if a word is unknown, or there is no ladder.
    pub fn solve(&mut self, from: &str, to: &str) -> Option<Arc<Solution>> {
        let dictionary = self.graph().dictionary();
        let ends = (dictionary.find(from)?, dictionary.find(to)?);
        if let Some(known) = self.solutions.get(&ends) {
            return known.clone();
        }
        let solution = self.searcher.cheapest_ladders(ends.0, ends.1).ok().map(|all| {
            Arc::new(Solution {
                ladder: self.searcher.first_of(&all),
                steps: all.steps().collect(),
            })
        });
        if self.solutions.len() < Self::MAX_KEPT {
            self.solutions.insert(ends, solution.clone());
        }
        solution
    }
}
