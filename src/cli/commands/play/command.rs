//! Starting a game.

use anyhow::Result;
use clap::{ArgGroup, Args};
use wordladder::puzzle;

use super::climb::Climb;
use crate::cli::commands::game::Game;
use crate::cli::commands::puzzle::demands::DemandArguments;
use crate::cli::commands::puzzle::setter::Setter;
use crate::cli::commands::refusal;
use crate::cli::context::Context;

/// Play a given or a fresh puzzle
#[derive(Args, Debug)]
#[command(group(ArgGroup::new("end").args(["to", "target"])))]
pub struct Arguments {
    /// The first word; without one, a fresh puzzle is made
    #[arg(requires = "end", conflicts_with_all = ["seed", "difficulty", "daily", "length", "par", "unique"])]
    from: Option<String>,
    /// The last word
    to: Option<String>,
    #[command(flatten)]
    demands: DemandArguments,
}

/// Gives the game, if one could be started, for the driver to feed with lines.
pub fn run(context: &mut Context, arguments: &Arguments) -> Result<Option<Box<dyn Game>>> {
    arguments.demands.under_their_rules(context, |context| start(context, arguments))
}

fn start(context: &mut Context, arguments: &Arguments) -> Result<Option<Box<dyn Game>>> {
    let (graph, Arguments { from, to, demands }) = (context.graph()?, arguments);
    let (ends, date) =
        if let (Some(from), Some(to)) = (from, to.as_ref().or(demands.target.as_ref())) {
            match refusal::find_or_refuse(graph.dictionary(), &[from, to]) {
                Ok(ends) => ([ends[0], ends[1]], None),
                Err(refusal) => return context.fail(&refusal.message).map(|()| None),
            }
        } else {
            let Some(mut setter) = Setter::new(context, demands, 1)? else { return Ok(None) };
            let Some(puzzle) = setter.next(context)? else { return Ok(None) };
            ([puzzle.solution.start(), puzzle.solution.end()], puzzle.date)
        };
    match puzzle::Game::new(context.puzzle_searcher()?, ends[0], ends[1]) {
        Ok(game) => Ok(Some(Box::new(Climb::start(context, game, date)?))),
        Err(why) => {
            let why = refusal::no_ladder(&graph, why).message;
            context.fail(&format!("there is no ladder to play: {why}")).map(|()| None)
        }
    }
}
