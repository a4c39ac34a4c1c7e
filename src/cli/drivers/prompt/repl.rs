//! Reading lines from the terminal until the user leaves.

use std::io;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::{Behavior, CompletionType, Config};

use super::completion::Completion;
use super::history::{self, History, LineEditor};
use super::typed;
use crate::cli::drivers::session::Session;
use crate::cli::output::phrases::shown;
use crate::cli::queries::QueryReader;

pub fn run(session: &mut Session) -> Result<()> {
    session.move_to_prompt();
    let monitor = session.context.monitor();
    ctrlc::set_handler(move || monitor.interrupt())?;
    // With `PreferTerm`, prompts stay on the terminal when the answers are redirected to a file.
    let config =
        Config::builder().behavior(Behavior::PreferTerm).completion_type(CompletionType::List);
    let mut editor =
        LineEditor::with_config(config.max_history_size(history::MAX_ENTRIES)?.build())?;
    let history = History::load(&mut editor);
    let mut reader = QueryReader::for_typing();

    if !session.ends_with_game() {
        let built = session.context.graph().map(drop);
        session.recover(built)?;
        session.context.output.advise("Type two words, or help.")?;
    }
    while !session.is_over() {
        session.context.output.pause_for_input()?;
        editor.set_helper(Some(Completion::new(session.context.dictionary())));
        match editor.readline(&prompt(session, &reader)) {
            Ok(text) => {
                history.add(&mut editor, &text);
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
