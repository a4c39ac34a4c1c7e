//! A set of words with three ways to resolve collisions.

use super::codes::{Compression, HashCode, prime_at_least};

const DEFAULT_MAX_LOAD: f64 = 0.75;
const FIRST_SLOT_COUNT: usize = 11;
pub(super) const MIN_LOAD: f64 = 0.01;

/// What happens when two words want the same slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// Each slot holds a list.
    Chaining,
    /// The next free slot is taken.
    Linear,
    /// Slots are tried at a stride that depends on the word. The size is prime, so every stride visits them all.
    Double,
}

impl Table {
    /// The highest load that is allowed. Only chains can hold more words than there are slots.
    pub fn max_load(self) -> f64 {
        if self == Self::Chaining { 100.0 } else { 0.99 }
    }

    pub(super) fn takes_load(self, load: f64) -> bool {
        (MIN_LOAD..=self.max_load()).contains(&load)
    }
}

#[derive(Clone, Debug)]
enum Slot {
    Empty,
    /// A word was removed here. Searches go on past it, since it may have pushed other words further along.
    Tombstone,
    /// One word, or under chaining several.
    Taken(Vec<String>),
}

struct Search {
    /// The slot that holds the word, or else the one where it belongs.
    slot: usize,
    is_found: bool,
    probes: usize,
}

/// A hash set of words that grows when its load passes a limit, 0.75 by default.
#[derive(Clone, Debug)]
pub struct WordSet {
    table: Table,
    code: HashCode,
    max_load: f64,
    slots: Vec<Slot>,
    len: usize,
    tombstones: usize,
}

impl WordSet {
    /// An empty set.
    pub fn new(table: Table, code: HashCode) -> Self {
        Self::with_slots(table, code, FIRST_SLOT_COUNT, DEFAULT_MAX_LOAD)
    }

    /// An empty set that grows past another load. `None` unless that is from 0.01 to [`Table::max_load`].
    pub fn with_max_load(table: Table, code: HashCode, max_load: f64) -> Option<Self> {
        table
            .takes_load(max_load)
            .then(|| Self::with_slots(table, code, FIRST_SLOT_COUNT, max_load))
    }

    /// `slot_count` must be prime. Without chaining, `max_load` must be under 1, so that every search ends.
    pub(super) fn with_slots(
        table: Table,
        code: HashCode,
        slot_count: usize,
        max_load: f64,
    ) -> Self {
        Self { table, code, max_load, slots: vec![Slot::Empty; slot_count], len: 0, tombstones: 0 }
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of slots, which is prime.
    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// Whether the set holds `word`.
    pub fn contains(&self, word: &str) -> bool {
        self.search(word).is_found
    }

    /// What looking `word` up takes: entries compared under chaining, and otherwise slots looked at.
    pub fn probes(&self, word: &str) -> usize {
        self.search(word).probes
    }

    /// Adds `word`, and says whether it was new.
    pub fn insert(&mut self, word: &str) -> bool {
        let Search { slot, is_found: false, .. } = self.search(word) else { return false };
        match &mut self.slots[slot] {
            Slot::Taken(chain) => chain.push(word.to_owned()),
            free => {
                self.tombstones -= usize::from(matches!(free, Slot::Tombstone));
                *free = Slot::Taken(vec![word.to_owned()]);
            }
        }
        self.len += 1;
        if (self.len + self.tombstones) as f64 > self.max_load * self.slots.len() as f64 {
            self.rehash();
        }
        true
    }

    /// Takes `word` out, and says whether it was there.
    pub fn remove(&mut self, word: &str) -> bool {
        let Search { slot, is_found: true, .. } = self.search(word) else { return false };
        match &mut self.slots[slot] {
            Slot::Taken(chain) if self.table == Table::Chaining => {
                chain.retain(|other| other != word)
            }
            taken => {
                *taken = Slot::Tombstone;
                self.tombstones += 1;
            }
        }
        self.len -= 1;
        true
    }

    /// The longest chain, or without chaining the longest run of slots that are not empty.
    pub(super) fn longest_run(&self) -> usize {
        if self.table == Table::Chaining {
            return self.slots.iter().map(|slot| slot.words().len()).max().unwrap_or(0);
        }
        let runs: Vec<usize> =
            self.slots.split(|slot| matches!(slot, Slot::Empty)).map(<[_]>::len).collect();
        let across_the_end = runs[0] + runs[runs.len() - 1];
        runs.into_iter().fold(across_the_end, usize::max)
    }

    pub(super) fn empty_slot_count(&self) -> usize {
        self.slots.iter().filter(|slot| slot.words().is_empty()).count()
    }

    fn search(&self, word: &str) -> Search {
        let (code, size) = (self.code.of(word), self.slots.len());
        let mut slot = Compression::HOME_SLOT.below(size, code);
        let stride = match self.table {
            Table::Chaining => {
                let chain = self.slots[slot].words();
                let place = chain.iter().position(|other| other == word);
                return Search {
                    slot,
                    is_found: place.is_some(),
                    probes: place.map_or(chain.len(), |place| place + 1),
                };
            }
            Table::Linear => 1,
            Table::Double => 1 + Compression::STRIDE.below(size - 1, code),
        };
        let (mut first_tombstone, mut probes) = (None, 1);
        loop {
            match &self.slots[slot] {
                Slot::Empty => {
                    return Search {
                        slot: first_tombstone.unwrap_or(slot),
                        is_found: false,
                        probes,
                    };
                }
                Slot::Taken(words) if words[0] == word => {
                    return Search { slot, is_found: true, probes };
                }
                Slot::Tombstone => first_tombstone = first_tombstone.or(Some(slot)),
                Slot::Taken(_) => {}
            }
            slot = (slot + stride) % size;
            probes += 1;
        }
    }

    /// Sweeps out the tombstones, and leaves the table half as full as it may get.
    fn rehash(&mut self) {
        let slot_count =
            prime_at_least(self.slots.len().max((2.0 * self.len as f64 / self.max_load) as usize));
        let old = std::mem::replace(
            self,
            Self::with_slots(self.table, self.code, slot_count, self.max_load),
        );
        for word in old.slots.iter().flat_map(Slot::words) {
            self.insert(word);
        }
    }
}

impl Slot {
    fn words(&self) -> &[String] {
        if let Self::Taken(words) = self { words } else { &[] }
    }
}
