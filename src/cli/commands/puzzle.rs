//! Setting puzzles.

use anyhow::{Result, anyhow};
use wordladder::puzzle::{Demands, PuzzleError, Puzzles};
use wordladder::{Cost, Searcher};

use super::announce_seed;
use crate::cli::grammar::{DemandArgs, PuzzleArgs};
use crate::cli::output::{Puzzle, Record, counted, spell};
use crate::cli::session::Session;

pub fn run(session: &mut Session, arguments: &PuzzleArgs) -> Result<()> {
    let (searcher, dictionary) = (searcher(session)?, session.dictionary());
    let (mut puzzles, seed) = source(session, searcher, &arguments.demands)?;
    for number in 1..=arguments.count {
        let solution = match puzzles.draw(&session.monitor) {
            Ok(solution) => solution,
            Err(error) => return session.fail(&shortfall(session, error, number - 1)?),
        };
        session.output.emit(&Record::Puzzle(Puzzle {
            from: dictionary.word(solution.start()),
            to: dictionary.word(solution.end()),
            par: solution.cost().get(),
            solution: spell(&solution, &dictionary),
            seed,
            number,
            shows_solution: arguments.solutions,
        }))?;
    }
    Ok(())
}

pub fn searcher(session: &mut Session) -> Result<Searcher> {
    session.searcher()?;
    session.workspace.puzzle_searcher(&mut session.output)
}

/// The puzzles that meet `demands`, and their seed.
pub fn source(
    session: &mut Session,
    searcher: Searcher,
    demands: &DemandArgs,
) -> Result<(Puzzles, u64)> {
    let seed = announce_seed(session, demands.seed)?;
    session.output.show_activity("looking for puzzles");
    let demands = Demands::new()
        .length(demands.length)
        .par(demands.par.map(Cost::new))
        .unique(demands.unique);
    Ok((Puzzles::new(searcher, demands, seed), seed))
}

/// What to say when the puzzles run out after `made` of them.
pub fn shortfall(session: &Session, error: PuzzleError, made: usize) -> Result<String> {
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
        + if session.settings().puzzle_list().is_some() {
            "; --prefer none allows every word"
        } else {
            ""
        })
}
