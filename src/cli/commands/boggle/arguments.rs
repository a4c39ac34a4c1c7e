//! What `boggle` can be asked.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use wordladder::boggle::{Board, Measure, QCell};

use crate::cli::commands::parsers::{from_one_to, one_of};

const MEASURES: &[(&str, Measure)] = &[("points", Measure::Points), ("words", Measure::Words)];
const A_DAY: f64 = 86_400.0;

/// Solve or play a Boggle board
#[derive(Args, Debug)]
#[command(group(ArgGroup::new("source").args(["board", "file", "batch", "roll", "richest"])))]
#[command(group(ArgGroup::new("task").required(true).multiple(true).args(["board", "file", "batch", "roll", "richest", "play"])))]
#[command(group(ArgGroup::new("round").args(["play", "words"]).conflicts_with_all(["batch", "richest", "show", "score_only"])))]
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
    /// Roll the English game's dice, for 4 or 5
    #[arg(long, conflicts_with_all = ["board", "file", "batch", "richest"])]
    pub dice: bool,
    /// Roll until the board has this many words
    #[arg(long, value_name = "N", conflicts_with_all = ["board", "file", "batch", "richest"])]
    pub min_words: Option<usize>,
    /// The same seed rolls the same board
    #[arg(long, value_name = "N", conflicts_with_all = ["board", "file", "batch"])]
    pub seed: Option<u64>,
    /// The fewest letters of a word; by default 3, or 4 on boards of 25 cells and more
    #[arg(long, value_name = "N", value_parser = from_one_to(100))]
    pub min_length: Option<usize>,
    /// Q is one letter, and not Qu
    #[arg(long)]
    plain_q: bool,
    /// Draw this word's path on the board
    #[arg(long, value_name = "WORD")]
    pub show: Option<String>,
    /// Leave out the words
    #[arg(long)]
    pub score_only: bool,
    /// Play against the clock, on a fresh board if none is given
    #[arg(long)]
    pub play: bool,
    /// With --play, the length of the round (180)
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// Score a player's list of words; give it once for each player
    #[arg(long, value_name = "FILE")]
    pub words: Vec<PathBuf>,
    /// Search for the best board of a size
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub richest: Option<(usize, usize)>,
    /// With --richest, what counts (points)
    #[arg(long, value_name = "WHAT", value_parser = one_of(MEASURES))]
    pub by: Option<Measure>,
    /// With --richest, how long to search (10)
    #[arg(long, value_name = "N", value_parser = parse_seconds)]
    pub seconds: Option<Duration>,
}

impl Arguments {
    /// Refuses an option that would be passed over for lack of another.
    pub fn check(&self) -> Result<()> {
        ensure!(self.play || self.time.is_none(), "--time goes with --play");
        ensure!(
            self.richest.is_some() || (self.by.is_none() && self.seconds.is_none()),
            "--by and --seconds go with --richest"
        );
        Ok(())
    }

    pub fn q_cell(&self) -> QCell {
        if self.plain_q { QCell::Plain } else { QCell::Qu }
    }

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

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= A_DAY);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to a day")
}
