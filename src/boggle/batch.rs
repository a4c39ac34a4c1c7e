//! Solving many boards on one dictionary.

use std::sync::Arc;

use super::board::Board;
use super::found::{Found, Score, SolveError, points_for};
use super::grid::Grid;
use super::tracer::{Tracer, solve};
use super::trie::Trie;
use super::walk::Walker;
use crate::dictionary::{Dictionary, WordId};
use crate::monitor::{Interrupted, Monitor};

/// Solves boards by walking a trie, with the same results as [`solve`]. Clones share the trie: keep one a thread.
///
/// A board of more than 64 cells, with a letter outside the dictionary's 31 commonest, or with very repetitive
/// letters is solved word by word instead.
#[derive(Clone, Debug)]
pub struct BatchSolver {
    dictionary: Dictionary,
    monitor: Monitor,
    trie: Arc<Trie>,
    walker: Walker,
}

impl BatchSolver {
    /// Builds the trie. `monitor` can interrupt that, and every later search.
    pub fn new(dictionary: &Dictionary, monitor: &Monitor) -> Result<Self, Interrupted> {
        let trie = Arc::new(Trie::new(dictionary, monitor)?);
        Ok(Self {
            dictionary: dictionary.clone(),
            monitor: monitor.clone(),
            trie,
            walker: Walker::default(),
        })
    }

    /// The total of the words of at least `min_length` letters. Much quicker than finding their paths.
    pub fn score(&mut self, board: &Board, min_length: usize) -> Result<Score, SolveError> {
        self.monitor.check()?;
        let Some(endings) = self.walker.endings(&Grid::new(board, &self.dictionary), &self.trie)
        else {
            return Ok(Score::of(&solve(&self.dictionary, board, min_length, &self.monitor)?));
        };
        let lengths = endings.iter().map(|&node| usize::from(self.trie.depths[node as usize]));
        Ok(lengths.fold(Score::default(), |score, length| Score {
            points: score.points + u64::from(points_for(length)) * u64::from(length >= min_length),
            words: score.words + usize::from(length >= min_length),
        }))
    }

    /// The words of at least `min_length` letters: shortest first, then alphabetically.
    pub fn solve(&mut self, board: &Board, min_length: usize) -> Result<Vec<Found>, SolveError> {
        let Some(endings) = self.walker.endings(&Grid::new(board, &self.dictionary), &self.trie)
        else {
            return solve(&self.dictionary, board, min_length, &self.monitor);
        };
        let long_enough = endings
            .iter()
            .filter(|&&node| usize::from(self.trie.depths[node as usize]) >= min_length);
        let mut words: Vec<WordId> =
            long_enough.map(|&node| self.trie.words[node as usize]).collect();
        words.sort_unstable();
        Tracer::new(&self.dictionary, board, &self.monitor).trace_all(words.into_iter())
    }
}
