//! What a driver needs of a game, to feed it with lines.

use std::time::Instant;

use anyhow::Result;

use crate::cli::context::Context;

/// A command within a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Hint,
    Undo,
    Flip,
    Restart,
    GiveUp,
}

/// It keeps its own dictionary and rules, whatever is set or loaded meanwhile.
pub trait Game {
    fn is_over(&self) -> bool;

    fn prompt(&self) -> String;

    /// Whether `word` is meant for the game, even if it is the name of a command.
    fn accepts(&self, word: &str) -> bool;

    /// Takes a line that is no command.
    fn play_line(&mut self, context: &mut Context, line: &str) -> Result<()>;

    fn obey(&mut self, context: &mut Context, request: Request) -> Result<()>;

    /// When the game ends, if it is against the clock.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// No more lines will come.
    fn stop(&mut self, _: &mut Context) -> Result<()> {
        Ok(())
    }
}
