//! The commands that work alike in arguments, in a pipe and at the prompt.

use anyhow::Result;
use clap::Subcommand;

use crate::cli::commands::{self, game::Game};
use crate::cli::context::Context;

/// Gives each module a variant that holds its `Arguments` and leads to its `run`.
macro_rules! commands {
    ($($variant:ident => $module:ident,)*) => {
        #[derive(Subcommand, Debug)]
        pub enum Command {
            $($variant(Box<commands::$module::Arguments>),)*
        }

        impl Command {
            /// Gives the game that the command has started, if any.
            pub fn run(&self, context: &mut Context) -> Result<Option<Box<dyn Game>>> {
                match self {
                    $(Self::$variant(given) => Ok(commands::$module::run(context, given)?.game()),)*
                }
            }
        }
    };
}

// A new name needs a hyphen, so that two bare words stay a ladder.
commands! {
    Ladder => ladder,
    All => all,
    Best => best,
    FillIn => fill_in,
    Neighbors => neighbors,
    EdgeList => edge_list,
    Stats => stats,
    Hardest => hardest,
    Check => check,
    TestPairs => test_pairs,
    Puzzle => puzzle,
    Play => play,
    Reduce => reduce,
    Boggle => boggle,
    Hashing => hashing,
}

impl Command {
    pub fn starts_game(&self) -> bool {
        matches!(self, Self::Play(_)) || matches!(self, Self::Boggle(given) if given.play)
    }
}

/// What a command's `run` may give back.
trait Outcome {
    fn game(self) -> Option<Box<dyn Game>>;
}

impl Outcome for () {
    fn game(self) -> Option<Box<dyn Game>> {
        None
    }
}

impl Outcome for Option<Box<dyn Game>> {
    fn game(self) -> Option<Box<dyn Game>> {
        self
    }
}
