//! Everything that a command can answer, in a form that every output format can print.
//!
//! The field names are the JSON keys, which users' scripts rely on. A time of `None` is left out.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::value::RawValue;
use wordladder::{Dictionary, Ladder};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Record {
    Dictionary(DictionaryLine),
    Ladder(LadderAnswer),
    Error(ErrorLine),
    Summary(Summary),
    Count(Count),
    Neighbors(Neighbors),
    Stats(Stats),
    Check(Check),
    Tally(Tally),
    Seed {
        seed: u64,
    },
    Puzzle(Puzzle),
    Game(GameEvent),
    Reduction(Reduction),
    Reducible(Reducible),
    Board(SolvedBoard),
    Hashing(HashingRow),
    Settings {
        settings: IndexMap<&'static str, String>,
    },
    /// Prose: help, or a remark on the records around it.
    Message {
        text: String,
    },
}

#[derive(Serialize)]
pub struct DictionaryLine {
    pub source: String,
    pub words: usize,
    pub edges: usize,
    pub rules: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build_ms: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NotConnected,
    UnknownWord,
    Avoided,
    NotReducible,
}

/// Why an answer is empty.
#[derive(Serialize)]
pub struct Refusal {
    pub reason: Reason,
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct LadderAnswer {
    pub from: String,
    pub to: String,
    pub cost: Option<u64>,
    pub path: Vec<String>,
    pub step_costs: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<f64>,
    #[serde(flatten)]
    pub refusal: Option<Refusal>,
    /// One of a list, which text shows on one line.
    #[serde(skip)]
    pub is_listed: bool,
}

impl LadderAnswer {
    pub fn of(ladder: &Ladder, dictionary: &Dictionary) -> Self {
        Self {
            from: dictionary.word(ladder.start()),
            to: dictionary.word(ladder.end()),
            cost: Some(ladder.cost().get()),
            path: spell(ladder, dictionary),
            step_costs: ladder.step_costs().iter().map(|cost| cost.get()).collect(),
            ..Self::default()
        }
    }
}

pub fn spell(ladder: &Ladder, dictionary: &Dictionary) -> Vec<String> {
    ladder.words().iter().map(|&word| dictionary.word(word)).collect()
}

#[derive(Serialize)]
pub struct ErrorLine {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Serialize)]
pub struct Summary {
    pub queries: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<f64>,
}

#[derive(Serialize)]
pub struct Count {
    pub from: String,
    pub to: String,
    pub cost: Option<u64>,
    /// Digits, written as a JSON number however many there are.
    pub count: Box<RawValue>,
    pub listed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<f64>,
    #[serde(flatten)]
    pub refusal: Option<Refusal>,
}

#[derive(Serialize)]
pub struct Neighbors {
    pub word: String,
    pub neighbors: Vec<Neighbor>,
    #[serde(flatten)]
    pub refusal: Option<Refusal>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Neighbor {
    pub cost: u64,
    pub word: String,
}

#[derive(Serialize)]
pub struct Stats {
    pub words: usize,
    pub edges: usize,
    pub components: usize,
    pub isolated: usize,
    pub largest_component: usize,
    pub by_length: Vec<LengthRow>,
    pub best_connected: Vec<Hub>,
}

#[derive(Serialize)]
pub struct LengthRow {
    pub length: usize,
    pub words: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edges: Option<usize>,
}

#[derive(Serialize)]
pub struct Hub {
    pub word: String,
    pub neighbors: usize,
}

#[derive(Default, Serialize)]
pub struct Check {
    pub file: String,
    /// `None` for an assigned pair that the file leaves out.
    pub line: Option<usize>,
    pub valid: bool,
    pub cost: Option<u64>,
    pub best: Option<u64>,
    pub optimal: bool,
    pub problem: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Tally {
    pub file: String,
    pub optimal: usize,
    pub too_costly: usize,
    pub invalid: usize,
    pub missing: usize,
    /// Right claims that a pair has no ladder.
    pub no_ladder: usize,
    #[serde(flatten)]
    pub pairs: Option<Pairs>,
}

impl Tally {
    pub fn total(&self) -> usize {
        self.optimal + self.no_ladder + self.too_costly + self.invalid + self.missing
    }
}

/// The assigned pairs that have a ladder, and how many of them a file answers with a cheapest one.
#[derive(Serialize)]
pub struct Pairs {
    pub assigned: usize,
    pub solved: usize,
}

#[derive(Serialize)]
pub struct Puzzle {
    pub from: String,
    pub to: String,
    pub par: u64,
    pub solution: Vec<String>,
    pub seed: u64,
    #[serde(skip)]
    pub number: usize,
    #[serde(skip)]
    pub shows_solution: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Start,
    Move,
    Refused,
    Hint,
    Undo,
    Won,
    GaveUp,
}

#[derive(Serialize)]
pub struct GameEvent {
    pub event: Event,
    pub from: String,
    pub to: String,
    pub par: u64,
    pub cost: u64,
    pub path: Vec<String>,
    pub message: String,
    /// These two are known once the game has ended.
    pub par_lost_at_step: Option<usize>,
    pub solution: Option<Vec<String>>,
}

#[derive(Serialize)]
pub struct Reduction {
    pub word: String,
    pub chain: Vec<String>,
    #[serde(flatten)]
    pub refusal: Option<Refusal>,
}

#[derive(Serialize)]
pub struct Reducible {
    pub count: usize,
    pub longest: Vec<String>,
    /// One for each of the longest.
    pub chains: Vec<Vec<String>>,
    pub by_length: Vec<LengthRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<f64>,
}

#[derive(Serialize)]
pub struct SolvedBoard {
    /// Written so that `boggle` reads it back.
    pub board: String,
    pub score: u64,
    pub count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Vec<BoardWord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<BoardWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<f64>,
    /// The cells to draw; `None` where one line is enough.
    #[serde(skip)]
    pub grid: Option<Vec<Vec<String>>>,
}

#[derive(Clone, Serialize)]
pub struct BoardWord {
    pub word: String,
    pub points: u32,
    pub cells: Vec<(usize, usize)>,
}

#[derive(Serialize)]
pub struct HashingRow {
    pub table: &'static str,
    pub hash: &'static str,
    pub load: f64,
    pub hit: f64,
    pub miss: f64,
    pub predicted_hit: f64,
    pub predicted_miss: f64,
    pub longest: usize,
    pub empty_share: f64,
    pub words: usize,
    pub slots: usize,
    /// The first row of a table, above which text names the columns.
    #[serde(skip)]
    pub is_first: bool,
}

impl Record {
    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::Ladder(LadderAnswer { refusal, .. })
            | Self::Count(Count { refusal, .. })
            | Self::Neighbors(Neighbors { refusal, .. })
            | Self::Reduction(Reduction { refusal, .. }) => refusal.as_ref(),
            _ => None,
        }
    }

    /// Whether this is the answer to a query that named an unknown word.
    pub fn names_unknown_word(&self) -> bool {
        self.refusal().is_some_and(|refusal| refusal.reason == Reason::UnknownWord)
    }
}
