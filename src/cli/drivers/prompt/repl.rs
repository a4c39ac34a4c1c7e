//! Reading lines from the terminal until the user leaves.

use std::io;
use std::time::Instant;

use anyhow::Result;
use rustyline::error::ReadlineError;

use super::editor::Editor;
use super::{timed, typed};
use crate::cli::drivers::session::Session;
use crate::cli::output::interrupt;
use crate::cli::output::phrases::shown;
use crate::cli::queries::QueryReader;

pub fn run(session: &mut Session) -> Result<()> {
    session.context.move_to_prompt();
    interrupt::stopping_only(&session.context.monitor(), || converse(session))
}

fn converse(session: &mut Session) -> Result<()> {
    let mut editor = Editor::new(&mut session.context.output)?;
    let mut reader = QueryReader::for_typing();

    if !session.ends_with_game() {
        let built = session.context.graph().map(drop);
        session.recover(built)?;
        session.context.output.advise("Type two words, or help.")?;
    }
    while !session.is_over() {
        session.context.output.pause_for_input()?;
        if let Some(deadline) = session.game().and_then(|game| game.deadline()) {
            answer_in_time(session, &mut reader, deadline)?;
            continue;
        }
        match editor.read(&prompt(session, &reader), session.context.dictionary()) {
            Ok(text) => {
                editor.remember(&text, &mut session.context.output)?;
                typed::answer(session, &mut reader, &text)?;
            }
            Err(ReadlineError::Interrupted) => reader = QueryReader::for_typing(),
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                session.context.fail("what was typed is not valid UTF-8")?;
            }
            Err(error) => return Err(error.into()),
        }
    }
    session.stop_game()?;
    Ok(session.context.output.pause_for_input()?)
}

fn answer_in_time(
    session: &mut Session,
    reader: &mut QueryReader,
    deadline: Instant,
) -> Result<()> {
    let monitor = session.context.monitor();
    monitor.reset();
    match timed::read_line(&prompt(session, reader), deadline, &monitor)? {
        Some(text) => typed::answer(session, reader, &text),
        None => session.stop_game(),
    }
}

fn prompt(session: &Session, reader: &QueryReader) -> String {
    match (session.game(), reader.waiting_word()) {
        (Some(game), _) => game.prompt(),
        (None, Some(word)) => format!("{} to> ", shown(word)),
        (None, None) => "ladder> ".to_owned(),
    }
}
