//! Carrying out commands. A new one needs a variant in `grammar::Command`, an arm in [`execute`], and a
//! `Record` for its answer, after which the compiler points at the text and CSV formats.

mod boggle;
mod check;
mod explore;
mod hashing;
mod help;
mod ladder;
mod play;
mod puzzle;
mod reduce;
mod refusal;
mod set;

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

pub use ladder::answer_pairs;
pub use play::{Play, play_words};

use super::grammar::{Command, LineCommand, Options, ParsedLine};
use super::output::Record;
use super::session::Session;

pub fn execute(session: &mut Session, command: Command) -> Result<()> {
    session.output.show_activity("searching");
    match command {
        Command::Ladder(arguments) => ladder::run(session, &arguments),
        Command::All(arguments) => explore::all(session, &arguments),
        Command::Best(arguments) => explore::best(session, &arguments),
        Command::Neighbors { word } => explore::neighbors(session, &word),
        Command::Stats => explore::stats(session),
        Command::Hardest { length } => explore::hardest(session, length),
        Command::Check(arguments) => check::run(session, &arguments),
        Command::Puzzle(arguments) => puzzle::run(session, &arguments),
        Command::Play(arguments) => play::start(session, &arguments),
        Command::Reduce(arguments) => reduce::run(session, &arguments),
        Command::Boggle(arguments) => boggle::run(session, &arguments),
        Command::Hashing(arguments) => hashing::run(session, &arguments),
    }
}

pub fn execute_line(
    session: &mut Session,
    ParsedLine { command, options }: ParsedLine,
) -> Result<()> {
    match command {
        LineCommand::Shared(command) if options == Options::default() => execute(session, command),
        LineCommand::Shared(command) => {
            let mut settings = session.settings().clone();
            options.apply_to(&mut settings);
            let earlier = session.switch_to(settings, false)?;
            let outcome = execute(session, command);
            session.switch_back(earlier);
            outcome
        }
        LineCommand::Set { words } => set::set(session, &words),
        LineCommand::Unset { name } => set::unset(session, &name),
        LineCommand::Load { path } => set::load(session, &path.join(" "), &options),
        LineCommand::Hint => play::hint(session),
        LineCommand::Undo => play::undo(session),
        LineCommand::GiveUp => play::give_up(session),
        LineCommand::Help { command } => help::show(session, command.as_deref()),
        LineCommand::Quit => {
            session.has_quit = true;
            Ok(())
        }
    }
}

/// Writes an answer, and counts it as a failure if its query named an unknown word.
fn answer(session: &mut Session, record: &Record) -> Result<()> {
    session.has_failures |= record.names_unknown_word();
    Ok(session.output.emit(record)?)
}

/// The seed that was given, or else a fresh one short enough to retype. It is printed, so the run can be repeated.
fn announce_seed(session: &mut Session, given: Option<u64>) -> Result<u64> {
    let seed = given.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    session.output.emit(&Record::Seed { seed })?;
    Ok(seed)
}
