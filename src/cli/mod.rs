//! The command line: one grammar and one `execute`, driven by a prompt, a query file or the arguments.

mod batch;
mod commands;
mod grammar;
mod input;
mod output;
mod prompt;
mod queries;
mod session;
mod settings;
mod workspace;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;

use grammar::{Invocation, Task};
use output::WriteError;
use session::Session;

const SOME_QUERY_FAILED: u8 = 1;
const NOTHING_DONE: u8 = 2;

pub fn run() -> ExitCode {
    let started = Instant::now();
    let arguments: Vec<_> = std::env::args_os().collect();
    let status = match grammar::parse_arguments(&arguments) {
        Ok(invocation) => carry_out(invocation, started).unwrap_or_else(|error| explain(&error)),
        Err(error) => {
            // Help and version come this way too. If they cannot be written, nobody is reading.
            let _ = error.print();
            if error.use_stderr() { NOTHING_DONE } else { 0 }
        }
    };
    if status != 0
        && let Some(hint) = grammar::mix_up_hint(&arguments)
    {
        output::tell(&hint);
    }
    ExitCode::from(status)
}

fn explain(error: &anyhow::Error) -> u8 {
    if error.downcast_ref().is_some_and(WriteError::is_closed_pipe) {
        return 0;
    }
    output::tell(&format!("{error:#}"));
    NOTHING_DONE
}

fn carry_out(Invocation { task, settings }: Invocation, started: Instant) -> Result<u8> {
    let session = match task {
        Task::Print(text) => return Ok(output::write_all(&text).map(|()| 0)?),
        Task::Queries(path) => {
            // A missing query file is reported before any time is spent on the dictionary.
            let file = path
                .filter(|path| path != Path::new("-"))
                .map(|path| input::open(&path))
                .transpose()?;
            let mut session = Session::open(settings, started)?;
            session.is_reading_queries = true;
            match file {
                Some(source) => batch::run(&mut session, source)?,
                None => converse(&mut session)?,
            }
            session
        }
        Task::Command(command) => {
            let mut session = Session::open(settings, started)?;
            commands::execute(&mut session, command)?;
            session.output.flush()?;
            if session.game.is_some() {
                (session.is_reading_queries, session.ends_with_game) = (true, true);
                converse(&mut session)?;
            }
            session
        }
    };
    let status = if session.has_failures { SOME_QUERY_FAILED } else { 0 };
    session.close();
    Ok(status)
}

fn converse(session: &mut Session) -> Result<()> {
    if io::stdin().is_terminal() {
        prompt::run(session)
    } else {
        batch::run(session, input::standard())
    }
}
