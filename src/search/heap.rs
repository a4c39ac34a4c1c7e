//! A binary min-heap of words, keyed by cost.
//!
//! Invariant: no entry costs less than its parent. The children of entry `i` are `2i + 1` and `2i + 2`.

use crate::dictionary::WordId;
use crate::graph::Cost;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub cost: Cost,
    pub word: WordId,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Heap {
    entries: Vec<Entry>,
}

impl Heap {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The array as it lies.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// The cheapest entry. O(1).
    pub fn peek(&self) -> Option<Entry> {
        self.entries.first().copied()
    }

    /// O(log n).
    pub fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
        self.sift_up(self.entries.len() - 1, entry);
    }

    /// Removes the cheapest entry if it has this cost.
    pub fn pop_if_costs(&mut self, cost: Cost) -> Option<Entry> {
        if self.peek()?.cost == cost { self.pop() } else { None }
    }

    /// Removes the cheapest entry. O(log n).
    pub fn pop(&mut self) -> Option<Entry> {
        let last = self.entries.pop()?;
        let Some(cheapest) = self.peek() else { return Some(last) };
        // The last entry nearly always belongs near the bottom, so it is quicker to move the hole all the way down
        // and let the entry rise from there than to compare it at every level.
        let hole = self.sink_hole();
        self.sift_up(hole, last);
        Some(cheapest)
    }

    /// Treats the root as a hole and fills it with its cheaper child, again and again. Gives the final hole.
    fn sink_hole(&mut self) -> usize {
        let entries = self.entries.as_mut_slice();
        let (mut hole, mut child) = (0, 1);
        while child + 1 < entries.len() {
            child += usize::from(entries[child + 1].cost <= entries[child].cost);
            entries[hole] = entries[child];
            (hole, child) = (child, 2 * child + 1);
        }
        if child < entries.len() {
            entries[hole] = entries[child];
            hole = child;
        }
        hole
    }

    /// Moves dearer parents down into the hole until `entry` fits there.
    fn sift_up(&mut self, mut hole: usize, entry: Entry) {
        let entries = self.entries.as_mut_slice();
        while hole > 0 && entries[(hole - 1) / 2].cost > entry.cost {
            entries[hole] = entries[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        entries[hole] = entry;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn pops_in_the_order_of_sorting_under_mixed_pushes_and_pops() {
        for seed in 0..200 {
            let mut random = Random::new(seed);
            let (mut heap, mut expected) = (Heap::default(), Vec::new());
            for word in (0..300).map(WordId::from_index) {
                let cost = Cost::new(random.below(seed as usize + 1) as u64);
                heap.push(Entry { cost, word });
                expected.push((cost, word));
                let pops = if word.index() == 299 { heap.len() } else { random.below(2) };
                for _ in 0..pops {
                    expected.sort();
                    let Entry { cost, word } = heap.pop().unwrap();
                    assert_eq!(cost, expected[0].0);
                    expected.remove(
                        expected.binary_search(&(cost, word)).expect("an entry that was pushed"),
                    );
                }
            }
            assert!(heap.pop().is_none() && expected.is_empty());
        }
    }
}
