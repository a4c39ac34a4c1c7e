//! Making puzzles from a seed.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::ops::RangeInclusive;

use super::demands::{Demands, Difficulty};
use super::ends::Ends;
use super::solutions::Solutions;
use crate::dictionary::WordId;
use crate::graph::Cost;
use crate::monitor::{Interrupted, Monitor};
use crate::random::Random;
use crate::search::{Ladder, Searcher};

/// The words and edges that may be looked at without finding a puzzle. Counting work, and not time, keeps the
/// outcome the same on every machine.
const PATIENCE: usize = 40_000_000;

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
    random: Random,
    ends: Ends,
    solutions: Solutions,
    step_ranges: Vec<RangeInclusive<u32>>,
    /// The words to search from that may still give a puzzle in the current range.
    starts: VecDeque<WordId>,
    /// The components that have been searched to their end for a bound on par.
    bounded: HashSet<WordId>,
    gave_up: bool,
}

impl Puzzles {
    /// Prepares to make puzzles on the searcher's graph.
    pub fn new(searcher: Searcher, demands: Demands, seed: u64) -> Self {
        let searcher = searcher.rare_cost(0);
        let mut puzzles = Self {
            random: Random::new(seed),
            ends: Ends::new(&searcher, demands),
            solutions: Solutions::new(&searcher, demands),
            searcher,
            step_ranges: demands.step_ranges(),
            starts: VecDeque::new(),
            bounded: HashSet::new(),
            gave_up: false,
        };
        puzzles.shuffle_starts();
        puzzles
    }

    /// Goes on at another level, with the ends that are left. Puzzles without a level stay as they are.
    pub fn change_difficulty(&mut self, difficulty: Difficulty) {
        if self.ends.demands.difficulty.is_some_and(|present| present != difficulty) {
            self.ends.demands.difficulty = Some(difficulty);
            (self.step_ranges, self.gave_up) = (self.ends.demands.step_ranges(), false);
            self.shuffle_starts();
        }
    }

    /// The solution of a new puzzle: its ends are the puzzle, and its cost is par.
    pub fn draw(&mut self, monitor: &Monitor) -> Result<Ladder, PuzzleError> {
        while let Some(steps) = self.step_ranges.last().cloned() {
            while self.solutions.work < PATIENCE
                && let Some(start) = self.starts.pop_front()
            {
                monitor.check()?;
                if !self.ends.is_free(start) {
                    continue;
                }
                let Some(end) = self.draw_end(start, &steps, monitor)? else {
                    self.drop_starts_too_central_for_par(start, monitor)?;
                    continue;
                };
                self.ends.take(start, end);
                self.starts.push_back(start);
                self.solutions.work = 0;
                return Ok(self.solution(start, end, *steps.end()));
            }
            self.gave_up |= !self.starts.is_empty();
            self.step_ranges.pop();
            self.shuffle_starts();
        }
        Err(if self.gave_up { PuzzleError::GaveUp } else { PuzzleError::Exhausted })
    }

    fn shuffle_starts(&mut self) {
        let (graph, demands) = (self.searcher.graph(), self.ends.demands);
        // In a puzzle of one step, that step costs par.
        let first_step_cost = demands.par.filter(|_| self.step_ranges.last() == Some(&(1..=1)));
        let has_first_step = |word| {
            graph.neighbors(word).any(|(_, step)| first_step_cost.is_none_or(|par| par == step))
        };
        let is_start = |&word: &WordId| self.ends.is_free(word) && has_first_step(word);
        self.starts = match demands.target {
            Some(target) => [target].into(),
            None => graph.dictionary().ids().filter(is_start).collect(),
        };
        self.random.shuffle(self.starts.make_contiguous());
        self.solutions.work = 0;
    }

    /// A word that makes a new puzzle with `start`. Drawing the number of steps first keeps the many
    /// long ladders from crowding out the short, and the search need go no further than that number.
    fn draw_end(
        &mut self,
        start: WordId,
        wanted_steps: &RangeInclusive<u32>,
        monitor: &Monitor,
    ) -> Result<Option<WordId>, Interrupted> {
        let Self { solutions, ends, random, .. } = self;
        let advance = |solutions: &mut Solutions, by_steps: &mut BTreeMap<u32, Vec<WordId>>| {
            solutions.advance(|end, cost, steps| {
                if wanted_steps.contains(&steps) && ends.fit(start, end, cost, steps) {
                    by_steps.entry(steps).or_default().push(end);
                }
            });
            monitor.check()
        };
        let (mut by_steps, most_steps) = (BTreeMap::new(), *wanted_steps.end());
        solutions.start_at(start, most_steps);
        while by_steps.len() <= (most_steps - wanted_steps.start()) as usize
            && solutions.may_have_more(most_steps)
        {
            advance(solutions, &mut by_steps)?;
        }
        if by_steps.is_empty() {
            return Ok(None);
        }

        let steps = *by_steps.keys().nth(random.below(by_steps.len())).expect("one of the keys");
        while solutions.may_have_more(steps) {
            advance(solutions, &mut by_steps)?;
        }
        let mut candidates = by_steps.remove(&steps).expect("one of the keys");
        let place = random.below(candidates.len());
        Ok(Some(*candidates.select_nth_unstable(place).1))
    }

    /// The ladder that a query would give, unless that has too many steps.
    fn solution(&mut self, start: WordId, end: WordId, most_steps: u32) -> Ladder {
        let mut shortest = self.solutions.shortest_back_from(end);
        if self.ends.demands.target != Some(start) {
            shortest.reverse();
        }
        let usual = self.searcher.ladder(shortest[0], shortest[shortest.len() - 1]);
        let usual = usual.expect("the search came from there");
        if usual.step_costs().len() <= most_steps as usize {
            usual
        } else {
            Ladder::along(self.searcher.graph(), shortest)
        }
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
        let Some(par) =
            self.ends.demands.par.filter(|_| graph.component_size(start) >= LARGE_COMPONENT)
        else {
            return Ok(());
        };
        if self.bounded.insert(graph.component_of(start)) {
            self.solutions.spread_from(start, monitor)?;
        }
        if self.solutions.frontier.radius() == Cost::INFINITE {
            let reach = self
                .solutions
                .frontier
                .reached()
                .map(|word| self.solutions.frontier.cost_to(word))
                .fold(Cost::ZERO, Cost::max);
            self.solutions.work += self.starts.len() / 16;
            self.starts.retain(|&other| self.solutions.frontier.cost_to(other) + reach >= par);
        }
        Ok(())
    }
}
