//! The driver for a terminal: line editing, history, completion and Ctrl-C.

mod completion;
mod history;

use std::io;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use super::grammar::line_grammar;
use super::output::shown;
use super::queries::{Query, QueryReader, words};
use super::session::Session;
use completion::Completion;
use history::History;

type LineEditor = Editor<Completion, FileHistory>;

pub fn run(session: &mut Session) -> Result<()> {
    session.is_at_prompt = true;
    let monitor = session.monitor.clone();
    ctrlc::set_handler(move || monitor.interrupt())?;
    // With `PreferTerm`, prompts stay on the terminal when the answers are redirected to a file.
    let config =
        Config::builder().behavior(Behavior::PreferTerm).completion_type(CompletionType::List);
    let mut editor =
        LineEditor::with_config(config.max_history_size(history::MAX_ENTRIES)?.build())?;
    let history = History::load(&mut editor);
    let mut reader = QueryReader::default();
    reader.start_afresh();

    if !session.ends_with_game {
        let built = session.searcher().map(drop);
        session.recover(built)?;
        session.output.advise("Type two words, or help.")?;
    }
    while !session.is_over() {
        session.output.rest()?;
        editor.set_helper(Some(Completion::new(session.dictionary())));
        match editor.readline(&prompt(session, &reader)) {
            Ok(typed) => {
                history.add(&mut editor, &typed);
                answer(session, &mut reader, &typed)?;
            }
            Err(ReadlineError::Interrupted) => reader.start_afresh(),
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                session.fail("what was typed is not valid UTF-8")?;
            }
            Err(error) => return Err(error.into()),
        }
    }
    // A slip at the prompt has been seen and put right; it is no failure of the run.
    session.has_failures = false;
    Ok(session.output.rest()?)
}

fn prompt(session: &Session, reader: &QueryReader) -> String {
    match (&session.game, reader.waiting_word()) {
        (Some(play), _) => {
            let [current, goal] = play.position();
            format!("{} … {}> ", shown(&current), shown(&goal))
        }
        (None, Some(word)) => format!("{} to> ", shown(word)),
        (None, None) => "ladder> ".to_owned(),
    }
}

/// A paste arrives as one text of several lines.
fn answer(session: &mut Session, reader: &mut QueryReader, typed: &str) -> Result<()> {
    session.monitor.reset();
    session.output.start_afresh();
    session.output.show_activity("working");
    for line in typed.split(['\n', '\r']) {
        if session.is_over() || session.monitor.check().is_err() {
            break;
        }
        if let Some(command) = bare_command(session, reader, line) {
            session.submit(None, Query::Command(command))?;
        } else if words(line).is_empty() {
            reader.start_afresh();
        } else if !session.play_line(line)? {
            for (_, query) in reader.read_text(0, line) {
                session.submit(None, query)?;
            }
            session.answer_waiting_pairs()?;
            hint_at_colon(session, line)?;
        }
    }
    Ok(())
}

/// `help`, `quit` and `exit` need no colon, unless a word is expected and they would do as one.
fn bare_command(session: &Session, reader: &QueryReader, line: &str) -> Option<String> {
    let word = line.trim().to_lowercase();
    let is_wanted_as_word = reader.waiting_word().is_some()
        || session.game.as_ref().is_some_and(|play| play.accepts(&word));
    let is_command = matches!(word.as_str(), "help" | "quit" | "exit")
        || (session.game.is_some() && matches!(word.as_str(), "hint" | "undo" | "give-up"));
    (is_command && !is_wanted_as_word).then_some(word)
}

/// `reduce yeasty` is a pair of words, but may have been meant as a command.
fn hint_at_colon(session: &mut Session, line: &str) -> Result<()> {
    let advice = match words(line).first() {
        Some(name) if line_grammar().find_subcommand(name).is_some() => {
            format!("(For the command, type :{name}.)")
        }
        Some(_) if line.contains(" --") && !line.trim_start().starts_with(':') => {
            "(Options go with :ladder FROM TO, or :set.)".to_owned()
        }
        _ => return Ok(()),
    };
    Ok(session.output.advise(&advice)?)
}
