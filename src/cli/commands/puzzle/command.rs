//! The command, and its records.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::demands::DemandArguments;
use super::setter::Setter;
use super::worksheet::Worksheet;
use crate::cli::commands::moves;
use crate::cli::commands::parsers::from_one_to;
use crate::cli::commands::path::Path;
use crate::cli::context::Context;
use crate::cli::output::look::Look;
use crate::cli::output::phrases::{counted, ends};
use crate::cli::output::{List, Record, Row};

/// Make puzzles
#[derive(Args, Debug)]
pub struct Arguments {
    /// How many; with --daily, the days from that date on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one_to(100_000))]
    count: usize,
    #[command(flatten)]
    demands: DemandArguments,
    /// Show the solutions in text output too
    #[arg(long)]
    solutions: bool,
    /// Also write them as a page of HTML to print, with the key on a sheet of its own
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    let worksheet = arguments.worksheet.as_deref().map(Worksheet::at).transpose()?;
    arguments.demands.under_their_rules(context, |context| set(context, arguments, worksheet))
}

fn set(context: &mut Context, arguments: &Arguments, mut sheet: Option<Worksheet>) -> Result<()> {
    let Some(mut setter) = Setter::new(context, &arguments.demands, arguments.count)? else {
        return Ok(());
    };
    let (graph, mut number) = (context.graph()?, 0);
    while let Some(made) = setter.next(context)? {
        number += 1;
        let puzzle = Puzzle {
            from: graph.dictionary().word(made.solution.start()),
            to: graph.dictionary().word(made.solution.end()),
            par: made.solution.cost().get(),
            solution: Path::of(&made.solution, &graph),
            seed: made.seed,
            number,
            difficulty: made.difficulty.map(|level| level.to_string()),
            date: made.date.map(|date| date.to_string()),
        };
        if let Some(sheet) = &mut sheet {
            sheet.add(&format!("{number}. {}", puzzle.terms()), &puzzle.solution.words);
        }
        if arguments.solutions {
            context.emit(&Solved(puzzle))?
        } else {
            context.emit(&puzzle)?
        }
        context.output.flush()?;
    }
    if let Some(sheet) = sheet.filter(|_| number > 0) {
        sheet.save(&moves::in_words(&context.settings().rules))?;
        context.note(&format!("wrote {} to {}", counted(number, "puzzle"), sheet.name()))?;
    }
    Ok(())
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "puzzle")]
struct Puzzle {
    from: String,
    to: String,
    par: u64,
    solution: Path,
    seed: u64,
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

impl Puzzle {
    /// Such as "par 4 (easy)".
    fn terms(&self) -> String {
        let remarks: Vec<&str> =
            self.difficulty.iter().chain(&self.date).map(String::as_str).collect();
        match remarks[..] {
            [] => format!("par {}", self.par),
            _ => format!("par {} ({})", self.par, remarks.join(", ")),
        }
    }

    fn task(&self, look: Look) -> String {
        format!("{:>2}. {}, {}", self.number, ends(&self.from, &self.to, look), self.terms())
    }
}

impl Record for Puzzle {
    fn text(&self, look: Look) -> Vec<String> {
        vec![self.task(look)]
    }

    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("puzzles"))
    }

    fn row(&self) -> Option<Row> {
        Some(Row::of(self, "from,to,par,solution,difficulty,date"))
    }
}

/// A puzzle whose text gives the solution away.
#[derive(Serialize)]
struct Solved(Puzzle);

impl Record for Solved {
    fn text(&self, look: Look) -> Vec<String> {
        vec![format!("{}: {}", self.0.task(look), self.0.solution.on_one_line(look))]
    }

    fn list(&self, look: Look) -> Option<List> {
        self.0.list(look)
    }

    fn row(&self) -> Option<Row> {
        self.0.row()
    }
}
