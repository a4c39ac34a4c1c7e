//! The driver for the program's arguments, which hands over to the others, and the exit status.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use wordladder::Monitor;
use wordladder::text::is_unprintable;

use super::session::Session;
use super::{batch, prompt};
use crate::cli::commands::ladder::Ends;
use crate::cli::context::Context;
use crate::cli::grammar::{self, Command, Invocation, Task};
use crate::cli::input::Source;
use crate::cli::output::{self, WriteError};
use crate::cli::settings::Settings;

const SUCCESS: u8 = 0;
const SOME_QUERY_FAILED: u8 = 1;
const NOTHING_DONE: u8 = 2;

pub fn run() -> ExitCode {
    let started = Instant::now();
    let arguments: Vec<_> = std::env::args_os().collect();
    ExitCode::from(match grammar::parse_arguments(&arguments) {
        Ok(invocation) => {
            carry_out(invocation, &arguments, started).unwrap_or_else(|error| explain(&error))
        }
        Err(usage) => answer_usage(&usage, &arguments),
    })
}

fn carry_out(invocation: Invocation, arguments: &[OsString], started: Instant) -> Result<u8> {
    let Invocation { task, settings } = invocation;
    let text = match task {
        Task::Queries(path) => return answer_queries(path.as_deref(), settings, started),
        Task::Command(command) => {
            return answer_command(&command, Context::new(settings, started)?, arguments);
        }
        Task::Completions(shell) => grammar::completions(shell),
        Task::Manual => grammar::manual()?,
    };
    output::write_all(&text)?;
    Ok(SUCCESS)
}

fn answer_queries(path: Option<&Path>, settings: Settings, started: Instant) -> Result<u8> {
    // A missing query file is reported before any time is spent on the dictionary.
    let file = match path {
        Some(path) if path != Path::new("-") => Some(queries_in(path, &settings)?),
        _ => None,
    };
    run_session(Session::new(Context::new(settings, started)?), file)
}

fn answer_command(command: &Command, mut context: Context, arguments: &[OsString]) -> Result<u8> {
    context.output.show_activity("searching");
    let outcome = command.run(&mut context);
    context.output.pause_for_input()?;
    let status = match outcome {
        Ok(Some(game)) => return run_session(Session::for_one_game(context, game), None),
        Ok(None) => status_of(&context),
        Err(error) if error.is::<WriteError>() => return Err(error),
        Err(error) => explain(&error),
    };
    if status != SUCCESS
        && let Some((ends, _)) = grammar::as_two_words(arguments)
        && context.has_ladder(&ends.from, &ends.to)
    {
        point_to_ladder(&ends);
    }
    context.close();
    Ok(status)
}

/// Answers the queries in `file`, or else those that are typed or piped in.
fn run_session(mut session: Session, file: Option<Source>) -> Result<u8> {
    let source = match file {
        Some(source) => source,
        None if io::stdin().is_terminal() => {
            prompt::run(&mut session)?;
            session.context.close();
            // A slip at the prompt has been seen and put right; it is no failure of the run.
            return Ok(SUCCESS);
        }
        None => queries_in(Path::new("-"), session.context.settings())?,
    };
    batch::run(&mut session, source)?;
    let status = status_of(&session.context);
    session.context.close();
    Ok(status)
}

fn queries_in(path: &Path, settings: &Settings) -> Result<Source> {
    Source::open(path, settings.words.source.encoding, &Monitor::new())
}

fn status_of(context: &Context) -> u8 {
    if context.has_failures() { SOME_QUERY_FAILED } else { SUCCESS }
}

fn explain(error: &anyhow::Error) -> u8 {
    if error.downcast_ref().is_some_and(WriteError::is_closed_pipe) {
        return SUCCESS;
    }
    output::tell(&format!("{error:#}"));
    NOTHING_DONE
}

/// Help and the version come this way too.
fn answer_usage(usage: &clap::Error, arguments: &[OsString]) -> u8 {
    // clap echoes an argument as it is.
    let is_unsafe = |argument: &OsString| argument.to_string_lossy().contains(is_unprintable);
    let printed = if usage.use_stderr() && arguments.iter().any(is_unsafe) {
        output::tell(&grammar::cause_of(usage));
        Ok(())
    } else {
        usage.print()
    };
    if !usage.use_stderr() {
        return printed.map_or_else(|error| explain(&WriteError::from(error).into()), |()| SUCCESS);
    }
    if let Some((ends, settings)) = grammar::as_two_words(arguments) {
        // A user's list may be huge or a pipe, so it is not read for the sake of a hint.
        let may_have_ladder = settings.words.source.list.path().is_some()
            || Context::new(settings, Instant::now())
                .is_ok_and(|mut context| context.has_ladder(&ends.from, &ends.to));
        if may_have_ladder {
            point_to_ladder(&ends);
        }
    }
    NOTHING_DONE
}

fn point_to_ladder(Ends { from, to }: &Ends) {
    output::tell(&format!(
        "\"{from}\" is a command; as a word it needs: wordladder ladder {from} {to}"
    ));
}
