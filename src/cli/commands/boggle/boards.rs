//! Getting one board: from the arguments, from a file, or by rolling.

use std::path::Path;

use anyhow::{Result, ensure};
use wordladder::boggle::{BatchSolver, Board, Roller};
use wordladder::text::is_blank;

use super::arguments::Arguments;
use crate::cli::context::Context;
use crate::cli::input::Limit;
use crate::cli::output::phrases::{counted, grouped};

/// Far more than the largest board takes.
const BOARD: Limit = Limit { mib: 1, lines: 100_000, what: "a board" };
const GAME_SIZE: (usize, usize) = (4, 4);
/// A limit on work, and not on time, keeps the outcome the same on every machine.
const MAX_CELLS_ROLLED: usize = 4_000_000;

/// The board that was asked for, or why there is none.
pub fn get(context: &mut Context, arguments: &Arguments) -> Result<Result<Board, String>> {
    if let Some(path) = &arguments.file {
        return in_file(context, path, arguments);
    }
    if arguments.board.is_empty() {
        return rolled(context, arguments);
    }
    // Arguments with spaces inside are rows of cells; bare ones may be rows or cells, which parsing tells.
    let has_spaced_rows =
        arguments.board.iter().any(|row| row.contains(|c| is_blank(c) || c == '/'));
    let text = arguments.board.join(if has_spaced_rows { "/" } else { " " });
    let remedy =
        if Path::new(&text).is_file() { "; to read the file, use --file or --batch" } else { "" };
    Ok(Board::parse_with(&text, &context.dictionary(), arguments.q_cell())
        .map_err(|error| format!("{error}{remedy}")))
}

fn in_file(
    context: &mut Context,
    path: &Path,
    arguments: &Arguments,
) -> Result<Result<Board, String>> {
    let mut source = context.open(path)?;
    let (name, mut text) = (source.name.clone(), String::new());
    for line in source.all_lines(BOARD, &mut context.output)? {
        match line.text {
            Ok(row) => text.extend([&row, "\n"]),
            Err(error) => return Ok(Err(format!("{name}: row {}: {error}", line.number))),
        }
    }
    ensure!(!text.chars().all(is_blank), "{name} is empty");
    Ok(Board::parse_with(&text, &context.dictionary(), arguments.q_cell())
        .map_err(|error| format!("{name}: {error}")))
}

fn rolled(context: &mut Context, arguments: &Arguments) -> Result<Result<Board, String>> {
    let (dictionary, seed) = (context.dictionary(), Context::seed(arguments.seed));
    let (rows, columns) = arguments.roll.unwrap_or(GAME_SIZE);
    let roller = match Roller::with_dice(rows, columns, seed.seed) {
        dice if arguments.dice => dice,
        Ok(dice) if arguments.play && dictionary.looks_english() => Ok(dice),
        _ => Roller::new(&dictionary, rows, columns, seed.seed),
    };
    let mut roller = roller?.q_cell(arguments.q_cell());
    context.emit(&seed)?;
    let Some(wanted) = arguments.min_words else { return Ok(Ok(roller.roll())) };

    context.output.show_activity("rolling");
    let monitor = context.monitor();
    let mut solver = BatchSolver::new(&context.allowed_dictionary()?, &monitor)?;
    let (tries, mut most) = (MAX_CELLS_ROLLED / (rows * columns), 0);
    for _ in 0..tries {
        let board = roller.roll();
        most = most.max(solver.score(&board, arguments.min_length_on(&board))?.words);
        if most >= wanted {
            return Ok(Ok(board));
        }
    }
    Ok(Err(format!(
        "the best of {} boards had {}; --richest with --by words finds better ones",
        grouped(tries),
        counted(most, "word")
    )))
}
