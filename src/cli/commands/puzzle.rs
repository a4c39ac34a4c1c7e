//! Setting puzzles.

use anyhow::{Result, anyhow};
use clap::Args;
use serde::Serialize;
use wordladder::Cost;
use wordladder::puzzle::{Demands, PuzzleError, Puzzles};

use super::parsers::from_one_to;
use super::path::Path;
use crate::cli::context::Context;
use crate::cli::output::look::Look;
use crate::cli::output::phrases::{counted, ends};
use crate::cli::output::{List, Record, Row};

/// Make puzzles
#[derive(Args, Debug)]
pub struct Arguments {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one_to(100_000))]
    pub count: usize,
    #[command(flatten)]
    pub demands: DemandArguments,
    /// Show the solutions in text output too
    #[arg(long)]
    pub solutions: bool,
}

#[derive(Args, Debug)]
pub struct DemandArguments {
    /// The same seed gives the same puzzles; one is drawn and printed if none is given
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Both ends have this many letters
    #[arg(long, value_name = "L")]
    pub length: Option<usize>,
    /// The cost of the cheapest ladder
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u64).range(1..1 << 59))]
    pub par: Option<u64>,
    /// There is exactly one cheapest ladder
    #[arg(long)]
    pub unique: bool,
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    let (mut puzzles, seed) = source(context, &arguments.demands)?;
    let (graph, monitor) = (context.graph()?, context.monitor());
    for number in 1..=arguments.count {
        let solution = match puzzles.draw(&monitor) {
            Ok(solution) => solution,
            Err(error) => return context.fail(&shortfall(context, error, number - 1)?),
        };
        let puzzle = Puzzle {
            from: graph.dictionary().word(solution.start()),
            to: graph.dictionary().word(solution.end()),
            par: solution.cost().get(),
            solution: Path::of(&solution, &graph),
            seed,
            number,
        };
        if arguments.solutions { context.emit(&Solved(puzzle))? } else { context.emit(&puzzle)? }
    }
    Ok(())
}

/// The puzzles that meet `demands`, and their seed, which is printed so that they can be made again.
pub fn source(context: &mut Context, demands: &DemandArguments) -> Result<(Puzzles, u64)> {
    let (searcher, seed) = (context.puzzle_searcher()?, Context::seed(demands.seed));
    context.emit(&seed)?;
    context.output.show_activity("looking for puzzles");
    let demands = Demands::new()
        .length(demands.length)
        .par(demands.par.map(Cost::new))
        .unique(demands.unique);
    Ok((Puzzles::new(searcher, demands, seed.seed), seed.seed))
}

/// What to say when the puzzles run out after `made` of them.
pub fn shortfall(context: &Context, error: PuzzleError, made: usize) -> Result<String> {
    let found = match (error, made) {
        (PuzzleError::Interrupted(interrupted), _) => return Err(anyhow!(interrupted)),
        (PuzzleError::GaveUp, 0) => {
            "a long search found no puzzle that meets these demands".to_owned()
        }
        (PuzzleError::GaveUp, _) => {
            format!("a long search found only {} with these demands", counted(made, "puzzle"))
        }
        (_, 0) => "no puzzle meets these demands".to_owned(),
        (_, _) => format!("the dictionary has only {} with these demands", counted(made, "puzzle")),
    };
    Ok(found
        + if context.settings().puzzle_list().is_some() {
            "; --prefer none allows every word"
        } else {
            ""
        })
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
}

impl Puzzle {
    fn task(&self, look: Look) -> String {
        format!("{:>2}. {}, par {}", self.number, ends(&self.from, &self.to, look), self.par)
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
        Some(Row::of(self, "from,to,par,solution"))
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
