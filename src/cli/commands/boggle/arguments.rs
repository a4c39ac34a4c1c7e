//! What `boggle` can be asked.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use wordladder::boggle::Board;

use crate::cli::commands::parsers::from_one_to;

/// Find every word on a Boggle board
#[derive(Args, Debug)]
#[command(group(ArgGroup::new("source").required(true).args(["board", "file", "batch", "roll"])))]
pub struct Arguments {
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

impl Arguments {
    pub fn min_length_on(&self, board: &Board) -> usize {
        self.min_length.unwrap_or(board.usual_min_length())
    }
}

fn parse_size(size: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
    rows.parse()
        .ok()
        .zip(columns.parse().ok())
        .ok_or("expected a side such as 5, or rows and columns such as 4x6")
}
