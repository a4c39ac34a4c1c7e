//! The real program: in pipes, in a pseudo-terminal, and on the transcripts of the manual.

mod commands;
mod formats;
mod grading;
mod layout;
mod manual;
mod piped;
mod settings;
mod support;
#[cfg(unix)]
mod terminal;
