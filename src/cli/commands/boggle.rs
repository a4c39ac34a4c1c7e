//! Solving one Boggle board, or a file of them.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use wordladder::Dictionary;
use wordladder::boggle::{self, BatchSolver, Board, Found, Score};
use wordladder::text::{Line, excerpt, is_blank};

use super::announce_seed;
use crate::cli::grammar::BoggleArgs;
use crate::cli::input::EncodingNote;
use crate::cli::output::{BoardWord, Record, Rendered, Renderer, SolvedBoard, Summary};
use crate::cli::session::Session;

/// Far more than the largest board takes.
const MAX_BOARD_BYTES: usize = 1 << 20;
/// The boards that each thread solves before the answers are written.
const ROUND_BOARDS: usize = 256;

pub fn run(session: &mut Session, arguments: &BoggleArgs) -> Result<()> {
    if let Some(path) = &arguments.batch {
        return run_batch(session, path, arguments);
    }
    let dictionary = session.dictionary();
    let board = match (&arguments.file, arguments.roll) {
        (Some(path), _) => match read_text(session, path)? {
            Ok(text) => Board::parse(&text, &dictionary)
                .map_err(|error| format!("{}: {error}", path.display())),
            Err(message) => Err(message),
        },
        (_, Some((rows, columns))) => {
            Ok(Board::roll(&dictionary, rows, columns, announce_seed(session, arguments.seed)?)?)
        }
        _ => {
            // Arguments with spaces inside are rows of cells; bare ones may be rows or cells, which parsing tells.
            let has_spaced_rows =
                arguments.board.iter().any(|row| row.contains(|c| is_blank(c) || c == '/'));
            let text = arguments.board.join(if has_spaced_rows { "/" } else { " " });
            let remedy = if Path::new(&text).is_file() {
                "; to read the file, use --file or --batch"
            } else {
                ""
            };
            Board::parse(&text, &dictionary).map_err(|error| format!("{error}{remedy}"))
        }
    };
    let board = match board {
        Ok(board) => board,
        Err(message) => return session.fail(&message),
    };
    let started = Instant::now();
    let found =
        boggle::solve(&dictionary, &board, min_length(&board, arguments), &session.monitor)?;
    let ms = session.millis(started.elapsed());
    let mut solved = describe(&board, Score::of(&found), Some(found), &dictionary, arguments);
    let missed = arguments.show.as_ref().filter(|_| solved.shown.is_none());
    solved.grid = Some(board.rows().map(<[_]>::to_vec).collect());
    session.output.emit(&Record::Board(SolvedBoard { ms, ..solved }))?;
    let Some(word) = missed else { return Ok(()) };
    let why = match dictionary.find(word) {
        None => "is not in the dictionary",
        Some(id) if dictionary.length_of(id) < min_length(&board, arguments) => {
            "is too short to count"
        }
        Some(_) => "is not on the board",
    };
    session.fail(&format!("{} {why}", excerpt(word)))
}

/// The text of a board's file, or what is wrong with one of its lines.
fn read_text(session: &mut Session, path: &Path) -> Result<Result<String, String>> {
    let (name, mut text, mut encoding_note) =
        (path.display().to_string(), String::new(), EncodingNote::default());
    for lines in session.open_source(path)?.batches(session.settings().encoding) {
        for line in lines? {
            encoding_note.give_if_due(&name, &line, &mut session.output)?;
            match line.text {
                Ok(row) => text.extend([&row, "\n"]),
                Err(error) => return Ok(Err(format!("{name}: row {}: {error}", line.number))),
            }
        }
        ensure!(text.len() <= MAX_BOARD_BYTES, "{name} is past the limit of 1 MiB for a board");
    }
    ensure!(!text.chars().all(is_blank), "{name} is empty");
    Ok(Ok(text))
}

fn run_batch(session: &mut Session, path: &Path, arguments: &BoggleArgs) -> Result<()> {
    let source = session.open_source(path)?;
    let (name, dictionary, workers) =
        (source.name.clone(), session.dictionary(), session.workspace.workers.clone());
    let (renderer, started) = (session.output.renderer(), Instant::now());
    let mut solvers = vec![BatchSolver::new(&dictionary, &session.monitor)?; workers.threads()];
    let (mut busy, mut board_count, mut encoding_note) =
        (started.elapsed(), 0, EncodingNote::default());
    for lines in source.batches(session.settings().encoding) {
        let (mut lines, started) = (lines?, Instant::now());
        session.output.show_activity("solving boards");
        lines
            .iter()
            .try_for_each(|line| encoding_note.give_if_due(&name, line, &mut session.output))?;
        lines.retain(|line| !line.text.as_ref().is_ok_and(|text| text.chars().all(is_blank)));
        for round in lines.chunks(ROUND_BOARDS * workers.threads()) {
            let solve = |solver: &mut BatchSolver, line| {
                solve_line(solver, line, &dictionary, arguments, renderer)
            };
            for (outcome, line) in
                workers.map_with(&mut solvers, round.iter().collect(), solve).into_iter().zip(round)
            {
                session.monitor.check()?;
                match outcome {
                    Ok(rendered) => session.output.write(rendered)?,
                    Err(error) => {
                        session.fail_at(Some(&name), Some(line.number), &error.to_string())?
                    }
                }
            }
        }
        board_count += lines.len();
        busy += started.elapsed();
        session.output.rest()?;
    }
    if !session.is_reading_queries {
        session
            .output
            .emit(&Record::Summary(Summary { queries: board_count, ms: session.millis(busy) }))?;
    }
    Ok(())
}

fn solve_line(
    solver: &mut BatchSolver,
    line: &Line,
    dictionary: &Dictionary,
    arguments: &BoggleArgs,
    renderer: Renderer,
) -> Result<Rendered> {
    let board = Board::parse(line.text.as_ref().map_err(|&error| error)?, dictionary)?;
    let (min_length, started) = (min_length(&board, arguments), Instant::now());
    let outcome = if arguments.score_only {
        solver.score(&board, min_length).map(|score| (score, None))
    } else {
        solver.solve(&board, min_length).map(|found| (Score::of(&found), Some(found)))
    };
    let (ms, (score, found)) = (renderer.millis(started.elapsed()), outcome?);
    let grid = found.is_some().then(|| board.rows().map(<[_]>::to_vec).collect());
    Ok(renderer.render(&Record::Board(SolvedBoard {
        ms,
        grid,
        ..describe(&board, score, found, dictionary, arguments)
    })))
}

fn min_length(board: &Board, arguments: &BoggleArgs) -> usize {
    arguments.min_length.unwrap_or(board.usual_min_length())
}

fn describe(
    board: &Board,
    score: Score,
    found: Option<Vec<Found>>,
    dictionary: &Dictionary,
    arguments: &BoggleArgs,
) -> SolvedBoard {
    let spelled = |found: Found| BoardWord {
        word: dictionary.word(found.word),
        points: found.points,
        cells: found.cells,
    };
    let mut words: Option<Vec<BoardWord>> = found
        .filter(|_| !arguments.score_only)
        .map(|found| found.into_iter().map(spelled).collect());
    words.iter_mut().for_each(|words| words.sort_unstable_by(|a, b| a.word.cmp(&b.word)));
    let wanted = arguments.show.as_ref().map(|word| dictionary.normalize(word));
    let shown = words.iter().flatten().find(|found| Some(&found.word) == wanted.as_ref()).cloned();
    SolvedBoard {
        board: board.to_string(),
        score: score.points,
        count: score.words,
        words,
        shown,
        ms: None,
        grid: None,
    }
}
