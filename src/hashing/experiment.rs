//! Filling a table to a chosen load, and counting probes beside what theory predicts.

use std::collections::HashSet;
use std::f64::consts::PI;

use super::codes::{HashCode, Placement, is_prime};
use super::set::{MIN_LOAD, Table, WordSet};
use crate::dictionary::Dictionary;
use crate::monitor::{Interrupted, Monitor};
use crate::random::Random;

const MAX_WORDS: usize = 200_000;
/// Summed codes collide so badly that filling a table takes time in the square of its words.
const MAX_SUMMED_WORDS: usize = 10_000;
const MISS_COUNT: usize = 20_000;

/// Why a measurement was not made.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// The load is out of range for the table; holds the highest that it takes.
    #[error("the load must be from {MIN_LOAD} to {0} for this table")]
    Load(f64),
    /// The dictionary is too small to fill any table to the load.
    #[error("the dictionary has too few words to reach this load")]
    TooFewWords,
    /// The measurement was interrupted.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

/// How one table behaved at one load.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    /// The words put in.
    pub words: usize,
    /// Whether those were only a sample of the dictionary.
    pub is_sample: bool,
    /// The size of the table.
    pub slots: usize,
    /// The mean probes to find a word.
    pub hit: f64,
    /// The mean probes to learn that a word-like string is absent.
    pub miss: f64,
    /// What theory predicts for `hit`, given evenly spread codes.
    pub predicted_hit: f64,
    /// What theory predicts for `miss`.
    pub predicted_miss: f64,
    /// The longest chain or cluster.
    pub longest: usize,
    /// The share of slots that hold nothing, from 0 to 1.
    pub empty_share: f64,
    /// How many words went in before one wanted a slot that was taken, if one did.
    pub first_collision: Option<usize>,
    /// What the birthday problem predicts for that: about √(π · slots / 2).
    pub predicted_first_collision: f64,
}

/// Words to store, in a fixed random order, and word-like strings to miss with.
#[derive(Clone, Debug)]
pub struct Lab {
    dictionary_len: usize,
    words: Vec<String>,
    misses: Vec<String>,
}

impl Table {
    /// The mean probes for a hit and for a miss.
    fn predictions(self, load: f64) -> (f64, f64) {
        let crowding = 1.0 / (1.0 - load);
        match self {
            Self::Chaining => (1.0 + load / 2.0, load),
            Self::Linear => ((1.0 + crowding) / 2.0, (1.0 + crowding * crowding) / 2.0),
            Self::Double => (crowding.ln() / load, crowding),
        }
    }
}

impl Lab {
    /// Takes up to 200,000 words of `dictionary`, the same in every run.
    pub fn new(dictionary: &Dictionary) -> Self {
        let mut random = Random::new(0);
        let mut ids: Vec<_> = dictionary.ids().collect();
        random.shuffle(&mut ids);
        let words: Vec<String> =
            ids.into_iter().take(MAX_WORDS).map(|id| dictionary.word(id)).collect();
        let misses = words
            .iter()
            .take(MISS_COUNT)
            .map(|word| near_miss(word, dictionary, &mut random))
            .collect();
        Self { dictionary_len: dictionary.len(), words, misses }
    }

    /// Fills a table of prime size to `load`, then looks up every word in it and up to 20,000 absent ones.
    pub fn measure(
        &self,
        table: Table,
        code: HashCode,
        load: f64,
        monitor: &Monitor,
    ) -> Result<Measurement, LabError> {
        if !table.takes_load(load) {
            return Err(LabError::Load(table.max_load()));
        }
        let sample =
            self.words.len().min(if code == HashCode::Sum { MAX_SUMMED_WORDS } else { MAX_WORDS });
        let slots = (2..=(sample as f64 / load) as usize)
            .rfind(|&size| is_prime(size))
            .ok_or(LabError::TooFewWords)?;
        let words = &self.words[..((slots as f64 * load) as usize).clamp(1, sample)];
        let misses = &self.misses[..self.misses.len().min(sample)];

        // The limit is above the load to reach, so the table keeps its size.
        let mut set = WordSet::with_slots(table, code, slots, table.max_load());
        monitor.begin(2 * words.len() + misses.len());
        for word in words {
            monitor.advance(1)?;
            set.insert(word);
        }
        let mean_probes = |strings: &[String]| {
            let probes =
                strings.iter().map(|string| monitor.advance(1).map(|()| set.probes(string)));
            probes.sum::<Result<usize, _>>().map(|total| total as f64 / strings.len() as f64)
        };
        let (predicted_hit, predicted_miss) = table.predictions(load);
        let mut taken = HashSet::new();
        let collides =
            |word: &String| !taken.insert(Placement::Scattered.home_slot(code.of(word), slots));
        Ok(Measurement {
            words: words.len(),
            is_sample: sample < self.dictionary_len,
            slots,
            hit: mean_probes(words)?,
            miss: mean_probes(misses)?,
            predicted_hit,
            predicted_miss,
            longest: set.longest_run(),
            empty_share: set.empty_slot_count() as f64 / slots as f64,
            first_collision: words.iter().position(collides),
            predicted_first_collision: (PI * slots as f64 / 2.0).sqrt(),
        })
    }
}

/// `word` with two letters changed at random, and lengthened for as long as that is still a word.
fn near_miss(word: &str, dictionary: &Dictionary, random: &mut Random) -> String {
    let alphabet = dictionary.alphabet().characters();
    let mut letters: Vec<char> = word.chars().collect();
    for _ in 0..2 {
        let place = random.below(letters.len());
        letters[place] = alphabet[random.below(alphabet.len())];
    }
    while dictionary.find_exact(letters.iter().copied()).is_some() {
        letters.push(alphabet[random.below(alphabet.len())]);
    }
    letters.into_iter().collect()
}
