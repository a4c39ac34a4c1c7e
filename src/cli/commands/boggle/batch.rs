//! Solving a file of boards on all threads.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use wordladder::Dictionary;
use wordladder::boggle::{BatchSolver, Board};
use wordladder::text::{Line, is_blank};

use super::arguments::Arguments;
use super::records::{ScoreLine, Solved};
use crate::cli::context::Context;
use crate::cli::output::{Rendered, Renderer};

/// The boards that each thread solves before the answers are written.
const ROUND_BOARDS: usize = 256;

pub fn run(context: &mut Context, path: &Path, arguments: &Arguments) -> Result<()> {
    let mut source = context.open(path)?;
    let dictionary = context.allowed_dictionary()?;
    let (workers, renderer, started) =
        (context.workers(), context.output.renderer(), Instant::now());
    let mut solvers = vec![BatchSolver::new(&dictionary, workers.monitor())?; workers.threads()];
    let (mut busy, mut board_count) = (started.elapsed(), 0);
    while let Some(mut lines) = source.next_lines(&mut context.output)? {
        let started = Instant::now();
        context.output.show_activity("solving boards");
        lines.retain(|line| !line.text.as_ref().is_ok_and(|text| text.chars().all(is_blank)));
        for round in lines.chunks(ROUND_BOARDS * workers.threads()) {
            let outcomes =
                workers.map_with(&mut solvers, round.iter().collect(), |solver, line| {
                    solve_line(solver, line, &dictionary, arguments, renderer)
                });
            for (outcome, line) in outcomes.into_iter().zip(round) {
                workers.monitor().check()?;
                match outcome {
                    Ok(rendered) => context.output.write(rendered)?,
                    Err(error) => context.fail_at(&source.name, line.number, &error.to_string())?,
                }
            }
        }
        board_count += lines.len();
        busy += started.elapsed();
        context.output.pause_for_input()?;
    }
    if context.is_among_queries() { Ok(()) } else { context.emit_summary(board_count, busy) }
}

fn solve_line(
    solver: &mut BatchSolver,
    line: &Line,
    dictionary: &Dictionary,
    arguments: &Arguments,
    renderer: Renderer,
) -> Result<Rendered> {
    let board = Board::parse_with(
        line.text.as_ref().map_err(|&error| error)?,
        dictionary,
        arguments.q_cell(),
    )?;
    let (min_length, started) = (arguments.min_length_on(&board), Instant::now());
    if arguments.score_only && arguments.show.is_none() {
        let score = solver.score(&board, min_length)?;
        let ms = renderer.millis(started.elapsed());
        return Ok(renderer.render(&ScoreLine(Solved::new(&board, score, ms))));
    }
    let found = solver.solve(&board, min_length)?;
    let ms = renderer.millis(started.elapsed());
    Ok(renderer.render(&Solved::with_words(&board, found, dictionary, arguments, ms)))
}
