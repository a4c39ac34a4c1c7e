//! A game: starting it, the player's moves and requests, and the verdict.

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use wordladder::puzzle::{Fault, Game, Hint};
use wordladder::text::is_comment;
use wordladder::{Graph, Move};

use super::path::Path;
use super::puzzle::{self, DemandArguments};
use super::refusal;
use crate::cli::context::Context;
use crate::cli::output::look::Look;
use crate::cli::output::phrases::{counted, ends, shown};
use crate::cli::output::{List, Record, Row};
use crate::cli::queries;

/// Play a given or a fresh puzzle
#[derive(Args, Debug)]
pub struct Arguments {
    /// The first word; without one, a fresh puzzle is made
    #[arg(requires = "to", conflicts_with_all = ["seed", "length", "par", "unique"])]
    pub from: Option<String>,
    /// The last word
    pub to: Option<String>,
    #[command(flatten)]
    pub demands: DemandArguments,
}

/// Gives the game, if one could be started, for the driver to feed with lines.
pub fn run(context: &mut Context, arguments: &Arguments) -> Result<Option<Play>> {
    let graph = context.graph()?;
    let ends = match (&arguments.from, &arguments.to) {
        (Some(from), Some(to)) => refusal::find_or_refuse(graph.dictionary(), &[from, to])
            .map_err(|refusal| refusal.message),
        _ => match puzzle::source(context, &arguments.demands)?.0.draw(&context.monitor()) {
            Ok(solution) => Ok(vec![solution.start(), solution.end()]),
            Err(error) => Err(puzzle::shortfall(context, error, 0)?),
        },
    };
    let searcher = context.puzzle_searcher()?;
    let game = ends.and_then(|ends| {
        Game::new(searcher, ends[0], ends[1]).map_err(|why| {
            format!("there is no ladder to play: {}", refusal::no_ladder(&graph, why).message)
        })
    });
    let mut play = match game {
        Ok(game) => Play { game, graph, is_over: false },
        Err(message) => return context.fail(&message).map(|()| None),
    };
    play.report(context, Event::Start, "Type the next word, or :hint, :undo or :give-up.")?;
    if play.game.is_won() {
        play.report(context, Event::Won, &play.verdict())?;
    }
    Ok(Some(play))
}

/// It keeps its own dictionary and rules, whatever is set or loaded meanwhile.
pub struct Play {
    game: Game,
    graph: Graph,
    is_over: bool,
}

impl Play {
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The word that the player stands on, and the one to reach.
    pub fn prompt(&self) -> String {
        let goal = self.graph.dictionary().word(self.game.solution().end());
        format!("{} … {}> ", shown(&self.current_word()), shown(&goal))
    }

    /// Whether `word` would be accepted as the next move.
    pub fn accepts(&self, word: &str) -> bool {
        self.game.accepts(word)
    }

    /// Plays each word of `line`, up to one that is refused.
    pub fn play_line(&mut self, context: &mut Context, line: &str) -> Result<()> {
        if is_comment(line) {
            return Ok(());
        }
        for word in queries::words(line) {
            let cause = match self.game.play(word) {
                Ok(()) if self.game.is_won() => {
                    return self.report(context, Event::Won, &self.verdict());
                }
                Ok(()) => {
                    self.report(context, Event::Move, "")?;
                    continue;
                }
                Err(Fault::NotOneMove(from, to)) if from == to => {
                    format!("You are on {from} already")
                }
                Err(fault) => fault.to_string(),
            };
            return self.report(context, Event::Refused, &format!("{cause}. No cost."));
        }
        Ok(())
    }

    pub fn hint(&mut self, context: &mut Context) -> Result<()> {
        let word = self.current_word();
        let with_gap = |position: usize, replaced: usize| -> String {
            let (before, after) =
                (word.chars().take(position), word.chars().skip(position + replaced));
            before.chain(['_']).chain(after).collect()
        };
        let message = match self.game.hint() {
            Some(Hint::Word(next)) => format!("Play {}.", self.graph.dictionary().word(next)),
            Some(Hint::Place(Move::Change { position, .. })) => {
                format!("Change letter {}: {}", position + 1, with_gap(position, 1))
            }
            Some(Hint::Place(Move::Add { position, .. })) => {
                format!("Add a letter: {}", with_gap(position, 0))
            }
            Some(Hint::Place(Move::Rearrange { .. })) => "Rearrange the letters.".to_owned(),
            // Saying which letter to remove would give the word away.
            _ => "Remove a letter.".to_owned(),
        };
        self.report(context, Event::Hint, &message)
    }

    pub fn undo(&mut self, context: &mut Context) -> Result<()> {
        if self.game.undo() {
            self.report(context, Event::Undo, "")
        } else {
            self.report(context, Event::Refused, "There is no move to take back.")
        }
    }

    pub fn give_up(&mut self, context: &mut Context) -> Result<()> {
        let (cost, par) = (self.game.played().cost(), self.game.solution().cost());
        self.report(context, Event::GaveUp, &format!("Given up at cost {cost}; par is {par}."))
    }

    fn current_word(&self) -> String {
        self.graph.dictionary().word(self.game.played().end())
    }

    fn verdict(&self) -> String {
        let (cost, par) = (self.game.played().cost(), self.game.solution().cost());
        let result = if cost == par {
            "Solved at par".to_owned()
        } else {
            format!("Solved, {} over par", cost - par)
        };
        let hints = match self.game.hints_taken() {
            0 => String::new(),
            hints => format!(", with {}", counted(hints, "hint")),
        };
        format!("{result}: cost {cost} against par {par}{hints}.")
    }

    fn report(&mut self, context: &mut Context, event: Event, message: &str) -> Result<()> {
        self.is_over = matches!(event, Event::Won | Event::GaveUp);
        let par_lost_at_step = if self.is_over { self.game.step_that_lost_par() } else { None };
        let (played, solution) = (self.game.played(), self.game.solution());
        let (path, mut message) = (Path::of(&played, &self.graph), message.to_owned());
        if let Some(step) = par_lost_at_step {
            let (from, to) = (&path.words[step - 1], &path.words[step]);
            message += &format!(" Par was lost at step {step}, {from} → {to}.");
        }
        context.emit(&Turn {
            event,
            from: self.graph.dictionary().word(solution.start()),
            to: self.graph.dictionary().word(solution.end()),
            par: solution.cost().get(),
            cost: played.cost().get(),
            path,
            message,
            par_lost_at_step,
            solution: self.is_over.then(|| Path::of(solution, &self.graph)),
        })
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Event {
    Start,
    Move,
    Refused,
    Hint,
    Undo,
    Won,
    GaveUp,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "game")]
struct Turn {
    event: Event,
    from: String,
    to: String,
    par: u64,
    cost: u64,
    path: Path,
    message: String,
    /// These two are known once the game has ended.
    par_lost_at_step: Option<usize>,
    solution: Option<Path>,
}

impl Record for Turn {
    fn text(&self, look: Look) -> Vec<String> {
        let path = format!("  {}", self.path.on_one_line(look));
        let mut lines = match self.event {
            Event::Start => vec![format!("{}, par {}", ends(&self.from, &self.to, look), self.par)],
            Event::Move | Event::Undo => return vec![format!("{path}   cost {}", self.cost)],
            Event::Won | Event::GaveUp => vec![path],
            Event::Refused | Event::Hint => Vec::new(),
        };
        lines.extend(look.wrap_prose(&self.message));
        if let Some(solution) = &self.solution
            && (self.event == Event::GaveUp || self.cost > self.par)
        {
            lines.push(format!("At par: {}", solution.on_one_line(look)));
        }
        lines
    }

    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("game"))
    }

    fn row(&self) -> Option<Row> {
        Some(Row::of(self, "event,from,to,par,cost,path,message,par_lost_at_step,solution"))
    }
}
