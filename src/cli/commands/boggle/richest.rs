//! Searching for the best board.

use std::time::Duration;

use anyhow::Result;
use wordladder::boggle::{Board, Richest};

use super::arguments::Arguments;
use crate::cli::context::Context;
use crate::cli::output::interrupt;
use crate::cli::output::phrases::counted;

const USUAL_TIME: Duration = Duration::from_secs(10);

/// Ctrl-C ends the search, and not the command.
pub fn search(
    context: &mut Context,
    (rows, columns): (usize, usize),
    arguments: &Arguments,
) -> Result<Board> {
    let seed = Context::seed(arguments.seed);
    let mut richest = Richest::new(rows, columns, seed.seed)?
        .measure(arguments.by.unwrap_or_default())
        .q_cell(arguments.q_cell());
    if let Some(min_length) = arguments.min_length {
        richest = richest.min_length(min_length);
    }
    let (allowed, workers) = (context.allowed_dictionary()?, context.workers());
    let board = interrupt::stopping_only(workers.monitor(), || -> Result<Board> {
        context.emit(&seed)?;
        context.output.flush()?;
        let time = arguments.seconds.unwrap_or(USUAL_TIME);
        Ok(richest.search(&allowed, time, &workers, |best| {
            let (words, points) = (counted(best.words, "word"), counted(best.points, "point"));
            context.output.show_activity(format!("best so far: {words}, {points}"));
        })?)
    });
    workers.monitor().reset();
    board
}
