//! Grading the hand-ins side by side, and reporting on each in order.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use wordladder::grading::{Grader, Report};
use wordladder::text::Line;

use super::files;
use super::gradebook::Gradebook;
use super::records::{CheckLine, IgnoredLine, OwnLadder, Tally};
use crate::cli::context::Context;
use crate::cli::input::name_of;
use crate::cli::output::WriteError;

/// Hand-ins are read until they have this many lines, and are then graded together.
const ROUND_LINES: usize = 50_000;

/// Grade the ladders that programs printed
#[derive(Args, Debug)]
pub struct Arguments {
    /// Hand-ins, or folders of them; standard input if none is named
    #[arg(value_name = "FILE|FOLDER")]
    files: Vec<PathBuf>,
    /// The assigned pairs, each of which every hand-in must answer
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,
    /// With --pairs: print only a row for each hand-in, with a verdict for each pair
    #[arg(long, requires = "pairs")]
    gradebook: bool,
    /// List the lines that were passed over
    #[arg(long)]
    show_ignored: bool,
}

struct HandIn {
    name: String,
    lines: Result<Vec<Line>>,
}

/// Where the grades go: into a gradebook, or into a tally for each hand-in.
enum Marks {
    Book(Gradebook),
    Tallies(Vec<Tally>),
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    ensure!(!arguments.files.is_empty() || !io::stdin().is_terminal(), "name the files to check");
    let standard_input = [PathBuf::from("-")];
    let named = if arguments.files.is_empty() { &standard_input[..] } else { &arguments.files };
    let paths = files::expand(named)?;
    if arguments.gradebook && !context.settings().appearance.format.is_for_people {
        context.graph_reported_aside()?;
    }
    let mut grader = new_grader(context)?;
    context.output.show_activity("checking");
    if let Some(path) = &arguments.pairs {
        files::assign_pairs(context, path, &mut grader)?;
    }
    let mut marks = match arguments.gradebook {
        true => {
            Marks::Book(Gradebook::new(grader.assigned(), paths.iter().map(|path| name_of(path))))
        }
        false => Marks::Tallies(Vec::new()),
    };

    let mut graders = vec![grader; context.workers().threads().min(paths.len())];
    let (mut round, mut line_count) = (Vec::new(), 0);
    for (index, path) in paths.iter().enumerate() {
        let was_named = path.is_file() || named.contains(path);
        let lines = match files::read_hand_in(context, path, was_named) {
            // One unreadable file must not cost the others their grades.
            Err(error)
                if error.is::<WriteError>() || (paths.len() == 1 && !arguments.gradebook) =>
            {
                return Err(error);
            }
            lines => lines,
        };
        context.monitor().check()?;
        line_count += lines.as_ref().map_or(0, Vec::len);
        round.push(HandIn { name: name_of(path), lines });
        if line_count >= ROUND_LINES || index + 1 == paths.len() {
            grade_round(context, &round, &mut graders, &mut marks, arguments)?;
            (round, line_count) = (Vec::new(), 0);
        }
    }
    match marks {
        Marks::Book(book) => book.close(context),
        Marks::Tallies(tallies) => {
            ensure!(!tallies.is_empty(), "none of the files could be read");
            for tally in &tallies {
                if !tally.is_flawless() {
                    context.count_failure();
                }
                context.emit(tally)?;
            }
            Ok(())
        }
    }
}

fn grade_round(
    context: &mut Context,
    round: &[HandIn],
    graders: &mut [Grader],
    marks: &mut Marks,
    arguments: &Arguments,
) -> Result<()> {
    let workers = context.workers();
    let texts = round.iter().map(|hand_in| hand_in.lines.as_deref().unwrap_or(&[])).collect();
    let reports =
        workers.map_with(graders, texts, |grader, lines| grader.grade(lines, workers.monitor()));
    for (HandIn { name, lines }, report) in round.iter().zip(reports) {
        let report = report?;
        match (&mut *marks, lines) {
            (Marks::Book(book), _) => book.enter(context, name, lines, &report)?,
            (Marks::Tallies(_), Err(error)) => context.fail(&format!("{error:#}"))?,
            (Marks::Tallies(tallies), Ok(_)) => {
                for check in CheckLine::all_of(name, &report) {
                    context.emit(&check)?;
                }
                tallies.push(Tally::of(name, &report, graders[0].assigned()));
            }
        }
        report_passed_over(context, name, lines.as_deref().unwrap_or(&[]), &report, arguments)?;
    }
    Ok(context.output.flush()?)
}

fn report_passed_over(
    context: &mut Context,
    file: &str,
    lines: &[Line],
    report: &Report,
    arguments: &Arguments,
) -> Result<()> {
    let text_of = |number: usize| lines[number - 1].text.as_deref().unwrap_or("");
    if arguments.show_ignored {
        for &line in &report.ignored_lines {
            let doubtful = report.doubtful_lines.binary_search(&line).is_ok();
            context.emit(&IgnoredLine { file, line, text: text_of(line), doubtful })?;
        }
    }
    let Some(&first) = report.doubtful_lines.first() else { return Ok(()) };
    let more = match report.doubtful_lines.len() - 1 {
        0 => String::new(),
        count => format!(" (and {count} more; see --show-ignored)"),
    };
    let remedy = if arguments.pairs.is_none() { "; --pairs may settle it" } else { "" };
    let example = wordladder::text::excerpt(text_of(first).trim());
    context.note(&format!(
        "{file}, line {first}: {example} looks like an answer but was not graded{more}{remedy}"
    ))
}

/// Checks a ladder that was typed at the prompt.
pub fn own_ladder(context: &mut Context, words: &[&str]) -> Result<()> {
    let check = new_grader(context)?.check_ladder(words.iter().copied());
    context.emit(&OwnLadder(CheckLine::new("", &check)))
}

fn new_grader(context: &mut Context) -> Result<Grader> {
    let searcher = context.searcher()?.clone();
    Ok(if context.settings().search.any_ends {
        Grader::with_any_ends(searcher)
    } else {
        Grader::new(searcher)
    })
}
