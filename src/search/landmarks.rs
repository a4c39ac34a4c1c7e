//! Bounds on the cost between two words, from their costs to a few landmark words.
//!
//! For any landmark L, the triangle inequality gives |cost(a, L) − cost(b, L)| ≤ cost(a, b) ≤ cost(a, L) + cost(b, L).
//! Dijkstra uses the bounds only to pass over words that cannot lie on a cheapest ladder.

use super::frontier::Frontier;
use super::two_way::{Meeting, two_way};
use crate::dictionary::WordId;
use crate::graph::{Cost, Graph};
use crate::monitor::{Interrupted, Monitor};

const LANDMARK_COUNT: usize = 64;
const CEILING_RISE: Cost = Cost::new(4);
/// Stands for this cost or more. Capping both costs can only shrink their difference, so lower bounds stay true.
const FAR: u8 = u8::MAX;

/// One word's cost to each landmark: one cache line, which the processor compares with another in a few steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Row([u8; LANDMARK_COUNT]);

impl Row {
    fn lower_bound(&self, other: &Self) -> Cost {
        Cost::new(self.0.iter().zip(&other.0).map(|(a, b)| a.abs_diff(*b)).fold(0, u8::max).into())
    }

    fn upper_bound(&self, other: &Self) -> Cost {
        match self.0.iter().zip(&other.0).map(|(a, b)| a.saturating_add(*b)).fold(FAR, u8::min) {
            FAR => Cost::INFINITE,
            cost => Cost::new(cost.into()),
        }
    }

    fn relax(&mut self, neighbor: &Self, step: u8) {
        for (own, other) in self.0.iter_mut().zip(&neighbor.0) {
            *own = (*own).min(other.saturating_add(step));
        }
    }
}

/// Landmarks in the largest component, where nearly all the searching happens.
#[derive(Debug)]
pub(super) struct Landmarks {
    /// Words of other components share row 0, which bounds nothing.
    row_numbers: Vec<u32>,
    rows: Vec<Row>,
}

impl Landmarks {
    /// In a very dense graph ladders are short anyway, and preparing would double its memory.
    pub fn suit(graph: &Graph) -> bool {
        graph.edge_count() <= 100 * graph.dictionary().len()
    }

    pub fn new(
        graph: &Graph,
        frontier: &mut Frontier,
        monitor: &Monitor,
    ) -> Result<Self, Interrupted> {
        let ids = || graph.dictionary().ids();
        let hub =
            ids().max_by_key(|&word| (graph.component_size(word), graph.neighbors(word).len()));
        let outward: Vec<WordId> =
            hub.map_or(Ok(Vec::new()), |hub| frontier.spread_from(graph, hub, monitor))?;
        let mut row_numbers = vec![0; ids().len()];
        for (word, row) in outward.iter().zip(1..) {
            row_numbers[word.index()] = row;
        }
        let mut landmarks =
            Self { row_numbers, rows: vec![Row([FAR; LANDMARK_COUNT]); outward.len() + 1] };

        // Words spread evenly over the lengths and the alphabet prune better than far-out or well-connected ones.
        let members: Vec<usize> =
            ids().map(|word| landmarks.row_number(word)).filter(|&row| row > 0).collect();
        for landmark in 0..LANDMARK_COUNT {
            if let Some(&row) =
                members.get((2 * landmark + 1) * members.len() / (2 * LANDMARK_COUNT))
            {
                landmarks.rows[row].0[landmark] = 0;
            }
        }
        landmarks.relax_until_stable(graph, &outward, monitor)?;
        Ok(landmarks)
    }

    /// Two-way Dijkstra between two different words, on the whole graph.
    ///
    /// The lower the ceiling, the fewer words a search visits, and the upper bound is mostly a little high. So the
    /// first search hopes for less, and only if that finds nothing is the ceiling raised.
    pub fn search(
        &self,
        graph: &Graph,
        [forward, backward]: [&mut Frontier; 2],
        from: WordId,
        to: WordId,
    ) -> Meeting {
        let ends = [self.row(from), self.row(to)];
        let least_left =
            |word, is_forward| self.row(word).lower_bound(ends[usize::from(is_forward)]);
        let (least, mut most) = (ends[0].lower_bound(ends[1]), ends[0].upper_bound(ends[1]));
        let mut ceiling = least + Cost::new(((most - least).get() * 3).div_ceil(5));
        loop {
            forward.start_at(from);
            backward.start_at(to);
            let meeting = two_way(graph, [forward, backward], &|_, _| true, ceiling, least_left);
            if meeting.cost <= ceiling || ceiling == most {
                return meeting;
            }
            most = most.min(meeting.cost);
            ceiling = most.min(ceiling + CEILING_RISE);
        }
    }

    fn row(&self, word: WordId) -> &Row {
        &self.rows[self.row_number(word)]
    }

    fn row_number(&self, word: WordId) -> usize {
        self.row_numbers[word.index()] as usize
    }

    /// Bellman–Ford for all landmarks at once, which is many times quicker than a search from each. Cheap ladders
    /// mostly run inward and then outward, so sweeps in those two directions settle in a few rounds.
    fn relax_until_stable(
        &mut self,
        graph: &Graph,
        outward: &[WordId],
        monitor: &Monitor,
    ) -> Result<(), Interrupted> {
        let mut steps = Vec::new();
        let mut ends = vec![0];
        for &word in outward {
            monitor.check()?;
            let narrow = |(neighbor, step): (WordId, Cost)| {
                (self.row_numbers[neighbor.index()], step.get().min(FAR.into()) as u8)
            };
            steps.extend(graph.neighbors(word).map(narrow));
            ends.push(steps.len());
        }
        let mut is_stale = vec![true; self.rows.len()];
        is_stale[0] = false;
        let mut order: Vec<usize> = (1..self.rows.len()).collect();
        while is_stale.contains(&true) {
            order.reverse();
            for &number in &order {
                if !std::mem::take(&mut is_stale[number]) {
                    continue;
                }
                monitor.check()?;
                let steps = &steps[ends[number - 1]..ends[number]];
                let mut row = self.rows[number];
                for &(neighbor, step) in steps {
                    row.relax(&self.rows[neighbor as usize], step);
                }
                if row != self.rows[number] {
                    self.rows[number] = row;
                    for &(neighbor, _) in steps {
                        is_stale[neighbor as usize] = true;
                    }
                }
            }
        }
        Ok(())
    }
}
