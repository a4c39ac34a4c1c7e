//! Getting one board, and solving it.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use wordladder::boggle::{self, Board};
use wordladder::text::{excerpt, is_blank};

use super::arguments::Arguments;
use super::batch;
use super::records::Solved;
use crate::cli::context::Context;
use crate::cli::input::Limit;

/// Far more than the largest board takes.
const BOARD: Limit = Limit { mib: 1, lines: 100_000, what: "a board" };

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    if let Some(path) = &arguments.batch {
        return batch::run(context, path, arguments);
    }
    match board(context, arguments)? {
        Ok(board) => solve(context, &board, arguments),
        Err(flaw) => context.fail(&flaw),
    }
}

/// The board that was asked for, or what is wrong with the way it is written.
fn board(context: &mut Context, arguments: &Arguments) -> Result<Result<Board, String>> {
    let dictionary = context.dictionary();
    if let Some(path) = &arguments.file {
        return board_in_file(context, path);
    }
    if let Some((rows, columns)) = arguments.roll {
        let seed = Context::seed(arguments.seed);
        context.emit(&seed)?;
        return Ok(Ok(Board::roll(&dictionary, rows, columns, seed.seed)?));
    }
    // Arguments with spaces inside are rows of cells; bare ones may be rows or cells, which parsing tells.
    let has_spaced_rows =
        arguments.board.iter().any(|row| row.contains(|c| is_blank(c) || c == '/'));
    let text = arguments.board.join(if has_spaced_rows { "/" } else { " " });
    let remedy =
        if Path::new(&text).is_file() { "; to read the file, use --file or --batch" } else { "" };
    Ok(Board::parse(&text, &dictionary).map_err(|error| format!("{error}{remedy}")))
}

fn board_in_file(context: &mut Context, path: &Path) -> Result<Result<Board, String>> {
    let (name, mut text) = (path.display(), String::new());
    for line in context.open(path)?.all_lines(BOARD, &mut context.output)? {
        match line.text {
            Ok(row) => text.extend([&row, "\n"]),
            Err(error) => return Ok(Err(format!("{name}: row {}: {error}", line.number))),
        }
    }
    ensure!(!text.chars().all(is_blank), "{name} is empty");
    Ok(Board::parse(&text, &context.dictionary()).map_err(|error| format!("{name}: {error}")))
}

fn solve(context: &mut Context, board: &Board, arguments: &Arguments) -> Result<()> {
    let allowed = context.allowed_words()?.dictionary.clone();
    let (min_length, started) = (arguments.min_length_on(board), Instant::now());
    let found = boggle::solve(&allowed, board, min_length, &context.monitor())?;
    let solved =
        Solved::with_words(board, found, &allowed, arguments, context.millis_since(started));
    context.emit(&solved)?;

    let Some(word) = arguments.show.as_ref().filter(|_| solved.shown.is_none()) else {
        return Ok(());
    };
    let why = match allowed.find(word) {
        None if context.dictionary().find(word).is_some() => "is an avoided word",
        None => "is not in the dictionary",
        Some(id) if allowed.length_of(id) < min_length => "is too short to count",
        Some(_) => "is not on the board",
    };
    context.fail(&format!("{} {why}", excerpt(word)))
}
