//! Making puzzles from a seed.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::ops::RangeInclusive;

use crate::dictionary::WordId;
use crate::graph::Cost;
use crate::monitor::{Interrupted, Monitor};
use crate::random::Random;
use crate::search::{Frontier, Ladder, Searcher};

/// The words and edges that may be looked at without finding a puzzle. Counting work, and not time, keeps the
/// outcome the same on every machine.
const PATIENCE: usize = 40_000_000;

/// What every puzzle must be like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    length: Option<usize>,
    par: Option<Cost>,
    unique: bool,
}

impl Demands {
    /// No demands: puzzles of three to six steps, where the dictionary has them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Both ends have this many letters.
    pub fn length(self, length: Option<usize>) -> Self {
        Self { length, ..self }
    }

    /// The cheapest ladder in the whole dictionary costs this much.
    pub fn par(self, par: Option<Cost>) -> Self {
        Self { par, ..self }
    }

    /// There is exactly one cheapest ladder in the whole dictionary.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }
}

/// Why there is no further puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Every pair was considered.
    #[error("no other pair of words meets the demands")]
    Exhausted,
    /// Some pairs were not considered.
    #[error("a long search found no other pair of words that meets the demands")]
    GaveUp,
    /// The search was interrupted.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

/// A source of distinct puzzles. The same words, rules, demands and seed give the same ones on every machine.
///
/// If the searcher prefers some words, the ends and the solution use only those.
#[derive(Debug)]
pub struct Puzzles {
    searcher: Searcher,
    demands: Demands,
    random: Random,
    frontier: Frontier,
    /// For each word settled by the current search, the fewest steps of a ladder to it that would do as a solution.
    steps_to: Vec<Option<u32>>,
    /// The numbers of steps to accept: the last range until it runs dry, then the one before.
    step_ranges: Vec<RangeInclusive<u32>>,
    /// The first words that may still give a puzzle in the current range.
    starts: VecDeque<WordId>,
    made: HashSet<(WordId, WordId)>,
    /// The components that have been searched to their end for a bound on par.
    bounded: HashSet<WordId>,
    fruitless_work: usize,
    gave_up: bool,
}

impl Puzzles {
    /// Prepares to make puzzles on the searcher's graph.
    pub fn new(searcher: Searcher, demands: Demands, seed: u64) -> Self {
        let mut puzzles = Self {
            frontier: Frontier::new(searcher.graph()),
            steps_to: vec![None; searcher.graph().dictionary().len()],
            searcher: searcher.rare_cost(0),
            demands,
            random: Random::new(seed),
            step_ranges: if demands.par.is_some() {
                vec![1..=1, 2..=u32::MAX]
            } else {
                vec![1..=u32::MAX, 3..=6]
            },
            starts: VecDeque::new(),
            made: HashSet::new(),
            bounded: HashSet::new(),
            fruitless_work: 0,
            gave_up: false,
        };
        puzzles.shuffle_starts();
        puzzles
    }

    /// The solution of a new puzzle: its ends are the puzzle, and its cost is par.
    pub fn draw(&mut self, monitor: &Monitor) -> Result<Ladder, PuzzleError> {
        while let Some(steps) = self.step_ranges.last().cloned() {
            while self.fruitless_work < PATIENCE
                && let Some(start) = self.starts.pop_front()
            {
                monitor.check()?;
                let ends_by_steps: Vec<_> =
                    self.ends_from(start, &steps, monitor)?.into_values().collect();
                if ends_by_steps.is_empty() {
                    self.drop_starts_too_central_for_par(start, monitor)?;
                    continue;
                }
                // Drawing the number of steps first keeps the many long ladders from crowding out the short.
                let mut ends = ends_by_steps[self.random.below(ends_by_steps.len())].clone();
                ends.sort_unstable();
                let end = ends[self.random.below(ends.len())];
                self.made.insert((start.min(end), start.max(end)));
                self.starts.push_back(start);
                self.fruitless_work = 0;
                return Ok(self.searcher.ladder(start, end).expect("the search came from there"));
            }
            self.gave_up |= !self.starts.is_empty();
            self.step_ranges.pop();
            self.shuffle_starts();
        }
        Err(if self.gave_up { PuzzleError::GaveUp } else { PuzzleError::Exhausted })
    }

    fn shuffle_starts(&mut self) {
        let graph = self.searcher.graph();
        // In a puzzle of one step, that step costs par.
        let first_step_cost =
            self.demands.par.filter(|_| self.step_ranges.last() == Some(&(1..=1)));
        let has_first_step = |word| {
            graph.neighbors(word).any(|(_, step)| first_step_cost.is_none_or(|par| par == step))
        };
        let is_start = |&word: &WordId| has_first_step(word) && self.may_be_end(word);
        self.starts = graph.dictionary().ids().filter(is_start).collect();
        self.random.shuffle(self.starts.make_contiguous());
        self.fruitless_work = 0;
    }

    fn may_be_end(&self, word: WordId) -> bool {
        let dictionary = self.searcher.graph().dictionary();
        self.searcher.is_preferred(word)
            && self.demands.length.is_none_or(|length| dictionary.length_of(word) == length)
    }

    /// The words that would make a new puzzle with `start`, by number of steps.
    fn ends_from(
        &mut self,
        start: WordId,
        wanted_steps: &RangeInclusive<u32>,
        monitor: &Monitor,
    ) -> Result<BTreeMap<u32, Vec<WordId>>, Interrupted> {
        let graph = self.searcher.graph().clone();
        let mut ends: BTreeMap<u32, Vec<WordId>> = BTreeMap::new();
        // No solution can lead to a word that costs more than this.
        let mut horizon = Cost::ZERO;
        self.frontier.start_at(start);
        while self.frontier.radius() <= self.demands.par.map_or(horizon, |par| par.min(horizon)) {
            monitor.check()?;
            let cost = self.frontier.radius();
            for word in self.frontier.settle_cheapest(&graph, &|_, _| true).to_vec() {
                self.fruitless_work += 1 + graph.neighbors(word).len();
                self.steps_to[word.index()] =
                    if word == start { Some(0) } else { self.steps_of_solution_to(word) };
                let Some(steps) = self.steps_to[word.index()] else { continue };
                if steps < *wanted_steps.end() {
                    horizon =
                        graph.neighbors(word).map(|(_, step)| cost + step).fold(horizon, Cost::max);
                }
                let fits =
                    wanted_steps.contains(&steps) && self.demands.par.is_none_or(|par| par == cost);
                if fits
                    && self.may_be_end(word)
                    && !self.made.contains(&(start.min(word), start.max(word)))
                {
                    ends.entry(steps).or_default().push(word);
                }
            }
        }
        Ok(ends)
    }

    /// `word` is settled, so every word before it on a cheapest ladder is too.
    fn steps_of_solution_to(&self, word: WordId) -> Option<u32> {
        let is_before = |&(other, step): &(WordId, Cost)| {
            self.frontier.cost_to(other) + step == self.frontier.cost_to(word)
        };
        let before = || self.searcher.graph().neighbors(word).filter(is_before);
        if !self.searcher.is_preferred(word) || (self.demands.unique && before().count() > 1) {
            return None;
        }
        before().filter_map(|(other, _)| self.steps_to[other.index()]).min().map(|steps| steps + 1)
    }

    /// A search that covers its component bounds how far any word of it is from any other. The first fruitless
    /// search in a large component is finished for that, so that a par out of all reach is refused at once.
    fn drop_starts_too_central_for_par(
        &mut self,
        start: WordId,
        monitor: &Monitor,
    ) -> Result<(), Interrupted> {
        const LARGE_COMPONENT: usize = 500;
        let graph = self.searcher.graph();
        let Some(par) = self.demands.par.filter(|_| graph.component_size(start) >= LARGE_COMPONENT)
        else {
            return Ok(());
        };
        if self.bounded.insert(graph.component_of(start)) {
            self.frontier.spread_from(graph, start, monitor)?;
        }
        if self.frontier.radius() == Cost::INFINITE {
            let reach = self
                .frontier
                .reached()
                .map(|word| self.frontier.cost_to(word))
                .fold(Cost::ZERO, Cost::max);
            self.fruitless_work += self.starts.len() / 16;
            self.starts.retain(|&other| self.frontier.cost_to(other) + reach >= par);
        }
        Ok(())
    }
}
