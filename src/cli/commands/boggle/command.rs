//! Choosing the task, and the plainest one: solving one board.

use std::time::Instant;

use anyhow::Result;
use wordladder::boggle::{self, BatchSolver, Board, Found, Round};
use wordladder::text::excerpt;

use super::arguments::Arguments;
use super::records::Solved;
use super::round::Playing;
use super::{batch, boards, richest, scoring};
use crate::cli::commands::game::Game;
use crate::cli::context::Context;

/// From about here, building a trie takes less time than trying every word on the board.
const CELLS_WORTH_A_TRIE: usize = 256;

/// Gives the round, if one has been started, for the driver to feed with lines.
pub fn run(context: &mut Context, arguments: &Arguments) -> Result<Option<Box<dyn Game>>> {
    arguments.check()?;
    if let Some(path) = &arguments.batch {
        if let Some(word) = &arguments.show
            && let Some(why) = why_unlisted(context, word)?
        {
            context.fail(&format!("{} {why}", excerpt(word)))?;
        }
        return batch::run(context, path, arguments).map(|()| None);
    }
    let board = match arguments.richest {
        Some(size) => Ok(richest::search(context, size, arguments)?),
        None => boards::get(context, arguments)?,
    };
    let board = match board {
        Ok(board) => board,
        Err(flaw) => return context.fail(&flaw).map(|()| None),
    };
    if !arguments.play && arguments.words.is_empty() {
        return solve(context, &board, arguments).map(|()| None);
    }

    let (allowed, min_length) = (context.allowed_dictionary()?, arguments.min_length_on(&board));
    let round = Round::new(&allowed, words_on(context, &board, min_length)?, min_length);
    if arguments.play {
        return Ok(Some(Box::new(Playing::start(context, board, round, arguments)?)));
    }
    scoring::score_lists(context, &board, round, &arguments.words).map(|()| None)
}

fn words_on(context: &mut Context, board: &Board, min_length: usize) -> Result<Vec<Found>> {
    let (allowed, monitor) = (context.allowed_dictionary()?, context.monitor());
    if board.rows().flatten().count() >= CELLS_WORTH_A_TRIE {
        return Ok(BatchSolver::new(&allowed, &monitor)?.solve(board, min_length)?);
    }
    Ok(boggle::solve(&allowed, board, min_length, &monitor)?)
}

fn solve(context: &mut Context, board: &Board, arguments: &Arguments) -> Result<()> {
    let allowed = context.allowed_dictionary()?;
    let (min_length, started) = (arguments.min_length_on(board), Instant::now());
    let found = words_on(context, board, min_length)?;
    let solved =
        Solved::with_words(board, found, &allowed, arguments, context.millis_since(started));
    context.emit(&solved)?;

    let Some(word) = arguments.show.as_ref().filter(|_| solved.shown.is_none()) else {
        return Ok(());
    };
    let is_short = allowed.find(word).is_some_and(|id| allowed.length_of(id) < min_length);
    let why = match why_unlisted(context, word)? {
        Some(why) => why,
        None if is_short => "is too short to count",
        None => "is not on the board",
    };
    context.fail(&format!("{} {why}", excerpt(word)))
}

/// Why `word` can be on no board at all, if that is so.
fn why_unlisted(context: &mut Context, word: &str) -> Result<Option<&'static str>> {
    if context.dictionary().find(word).is_none() {
        return Ok(Some("is not in the dictionary"));
    }
    Ok(context.allowed_dictionary()?.find(word).is_none().then_some("is an avoided word"))
}
