//! The commands that work alike in arguments, in a pipe and at the prompt.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{ArgGroup, Args, Subcommand};
use wordladder::hashing::{HashCode, Table};

use super::one_of;

pub const TABLE_NAMES: [(&str, Table); 3] =
    [("chaining", Table::Chaining), ("linear", Table::Linear), ("double", Table::Double)];
pub const HASH_NAMES: [(&str, HashCode); 3] =
    [("sum", HashCode::Sum), ("polynomial", HashCode::Polynomial), ("cyclic", HashCode::Cyclic)];

fn from_one_to(limit: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=limit)
}

#[derive(Subcommand, Debug)]
pub enum Command {
    /// The cheapest ladder between two words
    Ladder(LadderArgs),
    /// Count the cheapest ladders, and list them
    All(AllArgs),
    /// The cheapest few ladders that repeat no word
    Best(BestArgs),
    /// The words one move away
    Neighbors {
        /// The word to start from
        word: String,
    },
    /// Words, edges and components, by length
    Stats,
    /// The pair whose cheapest ladder costs most
    Hardest {
        /// Both ends have this many letters
        #[arg(long, value_name = "L")]
        length: Option<usize>,
    },
    /// Grade files of ladders
    Check(CheckArgs),
    /// Make puzzles
    Puzzle(PuzzleArgs),
    /// Play a given or a fresh puzzle
    Play(PlayArgs),
    /// Delete one letter at a time, each result a word
    Reduce(ReduceArgs),
    /// Find every word on a Boggle board
    Boggle(BoggleArgs),
    /// Measure hash tables on the dictionary's words
    Hashing(HashingArgs),
}

#[derive(Args, Debug)]
pub struct Ends {
    /// The first word
    pub from: String,
    /// The last word
    pub to: String,
}

#[derive(Args, Debug)]
pub struct LadderArgs {
    #[command(flatten)]
    pub ends: Ends,
    /// A stop on the way; give several in order
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    pub via: Vec<String>,
}

#[derive(Args, Debug)]
pub struct AllArgs {
    #[command(flatten)]
    pub ends: Ends,
    /// List at most this many
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub limit: usize,
    /// Print all of them as one Graphviz picture
    #[arg(long)]
    pub dot: bool,
}

#[derive(Args, Debug)]
pub struct BestArgs {
    #[command(flatten)]
    pub ends: Ends,
    /// How many
    #[arg(short = 'k', value_name = "N", default_value_t = 5, value_parser = from_one_to(1_000_000))]
    pub count: usize,
}

#[derive(Args, Debug)]
pub struct CheckArgs {
    /// Files with a ladder a line, or this program's own output; standard input if none is named
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The assigned pairs, each of which every file must answer
    #[arg(long, value_name = "FILE")]
    pub pairs: Option<PathBuf>,
}

#[derive(Args, Debug)]
pub struct DemandArgs {
    /// The same seed gives the same puzzles; one is drawn and printed if none is given
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Both ends have this many letters
    #[arg(long, value_name = "L")]
    pub length: Option<usize>,
    /// The cost of the cheapest ladder
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u64).range(1..1 << 59))]
    pub par: Option<u64>,
    /// There is exactly one cheapest ladder
    #[arg(long)]
    pub unique: bool,
}

#[derive(Args, Debug)]
pub struct PuzzleArgs {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one_to(100_000))]
    pub count: usize,
    #[command(flatten)]
    pub demands: DemandArgs,
    /// Show the solutions in text output too
    #[arg(long)]
    pub solutions: bool,
}

#[derive(Args, Debug)]
pub struct PlayArgs {
    /// The first word; without one, a fresh puzzle is made
    #[arg(requires = "to", conflicts_with_all = ["seed", "length", "par", "unique"])]
    pub from: Option<String>,
    /// The last word
    pub to: Option<String>,
    #[command(flatten)]
    pub demands: DemandArgs,
}

#[derive(Args, Debug)]
pub struct ReduceArgs {
    /// The word to reduce; without one, the whole dictionary is summed up
    pub word: Option<String>,
    /// Print every distinct chain
    #[arg(long, requires = "word")]
    pub all: bool,
    /// With --all, print at most this many
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "all", value_parser = from_one_to(u32::MAX.into()))]
    pub limit: usize,
    /// Also print every reducible word with its chain
    #[arg(long, conflicts_with = "word")]
    pub list: bool,
    /// The letters that end a chain
    #[arg(long, value_name = "LETTERS", default_value = "ai")]
    pub ends: String,
}

#[derive(Args, Debug)]
#[command(group(ArgGroup::new("source").required(true).args(["board", "file", "batch", "roll"])))]
pub struct BoggleArgs {
    /// One string of square length, or rows split by / or spaces; Q is the Qu cube and # a blocked cell
    pub board: Vec<String>,
    /// Read one board from a file
    #[arg(long, value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// Read one board a line from a file
    #[arg(long, value_name = "FILE")]
    pub batch: Option<PathBuf>,
    /// Make a random board, such as 5 or 4x6
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub roll: Option<(usize, usize)>,
    /// The same seed rolls the same board
    #[arg(long, value_name = "N", conflicts_with_all = ["board", "file", "batch"])]
    pub seed: Option<u64>,
    /// The fewest letters of a word; by default 3, or 4 on boards of 25 cells and more
    #[arg(long, value_name = "N", value_parser = from_one_to(100))]
    pub min_length: Option<usize>,
    /// Draw this word's path on the board
    #[arg(long, value_name = "WORD", conflicts_with = "score_only")]
    pub show: Option<String>,
    /// Leave out the words
    #[arg(long)]
    pub score_only: bool,
}

fn parse_size(size: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
    rows.parse()
        .ok()
        .zip(columns.parse().ok())
        .ok_or("expected a side such as 5, or rows and columns such as 4x6")
}

#[derive(Args, Debug)]
pub struct HashingArgs {
    /// How collisions are resolved; all three by default
    #[arg(long, value_parser = one_of(&TABLE_NAMES), value_delimiter = ',')]
    pub table: Vec<Table>,
    /// The hash code; all three by default
    #[arg(long, value_parser = one_of(&HASH_NAMES), value_delimiter = ',')]
    pub hash: Vec<HashCode>,
    /// Words per slot; 0.5 and 0.9 by default
    #[arg(long, value_name = "A", value_delimiter = ',')]
    pub load: Vec<f64>,
}
