//! A game: starting it, the player's moves and requests, and the verdict.

use anyhow::{Context, Result};
use wordladder::puzzle::{Fault, Game, Hint};
use wordladder::text::is_comment;
use wordladder::{Dictionary, Move};

use super::{puzzle, refusal};
use crate::cli::grammar::PlayArgs;
use crate::cli::output::{Event, GameEvent, Record, counted, spell};
use crate::cli::queries;
use crate::cli::session::Session;

/// It keeps its own dictionary and rules, whatever is set or loaded meanwhile.
pub struct Play {
    game: Game,
    dictionary: Dictionary,
}

impl Play {
    /// The word that the player stands on, and the one to reach.
    pub fn position(&self) -> [String; 2] {
        [self.game.played().end(), self.game.solution().end()]
            .map(|word| self.dictionary.word(word))
    }

    /// Whether `word` would be accepted as the next move.
    pub fn accepts(&self, word: &str) -> bool {
        self.game.accepts(word)
    }

    fn record(&mut self, event: Event, message: String) -> Record {
        let has_ended = matches!(event, Event::Won | Event::GaveUp);
        let par_lost_at_step = has_ended.then(|| self.game.step_that_lost_par()).flatten();
        let (played, solution) = (self.game.played(), self.game.solution());
        let path = spell(&played, &self.dictionary);
        let loss = par_lost_at_step.map(|step| {
            format!(" Par was lost at step {step}, {} → {}.", path[step - 1], path[step])
        });
        Record::Game(GameEvent {
            event,
            from: self.dictionary.word(solution.start()),
            to: self.dictionary.word(solution.end()),
            par: solution.cost().get(),
            cost: played.cost().get(),
            message: message + &loss.unwrap_or_default(),
            path,
            par_lost_at_step,
            solution: has_ended.then(|| spell(solution, &self.dictionary)),
        })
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
}

pub fn start(session: &mut Session, arguments: &PlayArgs) -> Result<()> {
    let (searcher, dictionary) = (puzzle::searcher(session)?, session.dictionary());
    let graph = searcher.graph().clone();
    let ends = match arguments.from.as_ref().zip(arguments.to.as_ref()) {
        Some((from, to)) => {
            refusal::find_or_refuse(&dictionary, &[from, to]).map_err(|refusal| refusal.message)
        }
        None => match puzzle::source(session, searcher.clone(), &arguments.demands)?
            .0
            .draw(&session.monitor)
        {
            Ok(solution) => Ok(vec![solution.start(), solution.end()]),
            Err(error) => Err(puzzle::shortfall(session, error, 0)?),
        },
    };
    let game = ends.and_then(|ends| {
        let explain = |why| {
            format!("there is no ladder to play: {}", refusal::no_ladder(&graph, why).message)
        };
        Game::new(searcher, ends[0], ends[1]).map_err(explain)
    });
    match game {
        Ok(game) => session.game = Some(Play { game, dictionary }),
        Err(message) => return session.fail(&message),
    }
    report(session, Event::Start, "Type the next word, or :hint, :undo or :give-up.".to_owned())?;
    end_if_won(session)
}

/// Plays each word of `line`, up to one that is refused.
pub fn play_words(session: &mut Session, line: &str) -> Result<()> {
    for word in queries::words(line).into_iter().filter(|_| !is_comment(line)) {
        let Some(play) = &mut session.game else { break };
        let [current, _] = play.position();
        match play.game.play(word) {
            Ok(()) if play.game.is_won() => end_if_won(session)?,
            Ok(()) => report(session, Event::Move, String::new())?,
            Err(fault) => {
                let cause = match fault {
                    Fault::NotOneMove(from, to) if from == to => {
                        format!("You are on {current} already")
                    }
                    other => other.to_string(),
                };
                return report(session, Event::Refused, format!("{cause}. No cost."));
            }
        }
    }
    Ok(())
}

pub fn hint(session: &mut Session) -> Result<()> {
    let play = current(session)?;
    let [word, _] = play.position();
    let pattern = |position: usize, replaced: usize| -> String {
        word.chars()
            .take(position)
            .chain(['_'])
            .chain(word.chars().skip(position + replaced))
            .collect()
    };
    let message = match play.game.hint() {
        Some(Hint::Word(next)) => format!("Play {}.", play.dictionary.word(next)),
        Some(Hint::Place(Move::Change { position, .. })) => {
            format!("Change letter {}: {}", position + 1, pattern(position, 1))
        }
        Some(Hint::Place(Move::Add { position, .. })) => {
            format!("Add a letter: {}", pattern(position, 0))
        }
        // Saying which letter to remove would give the word away.
        _ => "Remove a letter.".to_owned(),
    };
    report(session, Event::Hint, message)
}

pub fn undo(session: &mut Session) -> Result<()> {
    if current(session)?.game.undo() {
        report(session, Event::Undo, String::new())
    } else {
        report(session, Event::Refused, "There is no move to take back.".to_owned())
    }
}

pub fn give_up(session: &mut Session) -> Result<()> {
    let game = &current(session)?.game;
    let message =
        format!("Given up at cost {}; par is {}.", game.played().cost(), game.solution().cost());
    report(session, Event::GaveUp, message)?;
    session.game = None;
    Ok(())
}

fn end_if_won(session: &mut Session) -> Result<()> {
    let Some(mut play) = session.game.take_if(|play| play.game.is_won()) else { return Ok(()) };
    Ok(session.output.emit(&play.record(Event::Won, play.verdict()))?)
}

fn current(session: &mut Session) -> Result<&mut Play> {
    session.game.as_mut().context("no game is on; :play starts one")
}

fn report(session: &mut Session, event: Event, message: String) -> Result<()> {
    let record = current(session)?.record(event, message);
    Ok(session.output.emit(&record)?)
}
