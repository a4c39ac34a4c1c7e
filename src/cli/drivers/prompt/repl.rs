//! Reading lines from the terminal until the user leaves.

use std::io;

use anyhow::Result;
use rustyline::error::ReadlineError;

use super::editor::Editor;
use super::typed;
use crate::cli::drivers::session::Session;
use crate::cli::output::interrupt;
use crate::cli::output::phrases::shown;
use crate::cli::queries::QueryReader;

pub fn run(session: &mut Session) -> Result<()> {
    session.move_to_prompt();
    interrupt::stop_only(session.context.monitor())?;
    let mut editor = Editor::new(&mut session.context.output)?;
    let mut reader = QueryReader::for_typing();

    if !session.ends_with_game() {
        let built = session.context.graph().map(drop);
        session.recover(built)?;
        session.context.output.advise("Type two words, or help.")?;
    }
    while !session.is_over() {
        session.context.output.pause_for_input()?;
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
    Ok(session.context.output.pause_for_input()?)
}

fn prompt(session: &Session, reader: &QueryReader) -> String {
    match (session.game(), reader.waiting_word()) {
        (Some(game), _) => game.prompt(),
        (None, Some(word)) => format!("{} to> ", shown(word)),
        (None, None) => "ladder> ".to_owned(),
    }
}
