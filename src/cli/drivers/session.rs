//! The one path that every line takes, whether it is typed or read.

use anyhow::{Context as _, Result};

use crate::cli::commands::game::{Game, Request};
use crate::cli::commands::{ladder, set};
use crate::cli::context::Context;
use crate::cli::grammar::{self, Command, LineCommand, ParsedLine};
use crate::cli::options::{Flags, Lists};
use crate::cli::output::WriteError;
use crate::cli::output::remarks::Message;
use crate::cli::queries::Query;
use crate::cli::workspace::GraphRefused;

pub struct Session {
    pub context: Context,
    game: Option<Box<dyn Game>>,
    /// Whether the run was started only to play one game.
    ends_with_game: bool,
    /// Pairs that have been read and not yet answered, so that the threads can share them.
    waiting_pairs: Vec<(String, String)>,
    query_count: usize,
    has_offered_everyday: bool,
    has_quit: bool,
}

impl Session {
    pub fn new(mut context: Context) -> Self {
        context.start_queries();
        Self {
            context,
            game: None,
            ends_with_game: false,
            waiting_pairs: Vec::new(),
            query_count: 0,
            has_offered_everyday: false,
            has_quit: false,
        }
    }

    pub fn for_one_game(context: Context, game: Box<dyn Game>) -> Self {
        Self { game: Some(game), ends_with_game: true, ..Self::new(context) }
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || (self.ends_with_game && self.game().is_none())
    }

    pub fn ends_with_game(&self) -> bool {
        self.ends_with_game
    }

    pub fn query_count(&self) -> usize {
        self.query_count
    }

    /// The game in progress.
    pub fn game(&self) -> Option<&dyn Game> {
        self.game.as_deref().filter(|game| !game.is_over())
    }

    /// Tells the game in progress, if there is one, that no more lines will come for it.
    pub fn stop_game(&mut self) -> Result<()> {
        if self.game().is_none() {
            return Ok(());
        }
        self.in_game(|game, context| game.stop(context))
    }

    /// Takes `text` as moves if a game is on and it is no command, and says whether it did.
    pub fn play_line(&mut self, text: &str) -> Result<bool> {
        let is_move = self.game().is_some() && !text.trim_start().starts_with(':');
        if is_move {
            self.in_game(|game, context| game.play_line(context, text))?;
        }
        Ok(is_move)
    }

    /// Answers a query, except that pairs wait for [`Self::answer_waiting_pairs`].
    ///
    /// A query that fails is reported. An error comes back only if the run cannot go on.
    pub fn submit(&mut self, line: Option<usize>, query: Query) -> Result<()> {
        if !matches!(query, Query::Pair(..)) {
            self.answer_waiting_pairs()?;
        }
        self.context.set_line(line);
        let outcome = match query {
            Query::Pair(from, to) => {
                self.query_count += 1;
                self.waiting_pairs.push((from, to));
                Ok(())
            }
            Query::Command(text) => self.run_line(&text),
            Query::Malformed(message) => {
                self.query_count += 1;
                // It was meant as a pair, and in a file of pairs the dictionary's line comes first.
                self.context.graph().and_then(|_| self.context.fail(&message))
            }
            Query::Note(note) => self.context.note(&note),
        };
        self.recover(outcome)
    }

    pub fn answer_waiting_pairs(&mut self) -> Result<()> {
        let pairs = std::mem::take(&mut self.waiting_pairs);
        let outcome = if pairs.is_empty() { Ok(()) } else { self.answer_pairs(&pairs) };
        self.recover(outcome)
    }

    /// Reports an error and goes on, unless it is one that ends the run. At the prompt, a graph that
    /// is refused does not: another list can be loaded.
    pub fn recover(&mut self, outcome: Result<()>) -> Result<()> {
        let Err(error) = outcome else { return Ok(()) };
        if error.is::<WriteError>() || (error.is::<GraphRefused>() && !self.context.is_at_prompt())
        {
            Err(error)
        } else if self.context.monitor().check().is_err() {
            self.context.fail("interrupted")
        } else {
            self.context.fail(&format!("{error:#}"))
        }
    }

    fn answer_pairs(&mut self, pairs: &[(String, String)]) -> Result<()> {
        ladder::answer_pairs(&mut self.context, pairs)?;
        if self.context.is_at_prompt()
            && !self.has_offered_everyday
            && let [(from, to)] = pairs
            && ladder::has_plainer_way(&mut self.context, from, to)?
        {
            self.has_offered_everyday = true;
            self.context.output.advise(
                "(For a ladder in more common words, add --everyday, or type :set everyday.)",
            )?;
        }
        Ok(())
    }

    fn run_line(&mut self, text: &str) -> Result<()> {
        let parsed = grammar::parse_line(text);
        if parsed.as_ref().map_or(true, |line| line.command.is_query()) {
            self.query_count += 1;
        }
        let ParsedLine { command, flags } = parsed?;
        match command {
            LineCommand::Shared(command) => self.run_command(&command, &flags),
            LineCommand::Set { words } if flags.is_empty() => {
                self.change_settings(|context| set::set(context, &words))
            }
            LineCommand::Set { .. } => {
                self.change_settings(|context| set::set_flags(context, &flags))
            }
            LineCommand::Unset { name } => {
                self.change_settings(|context| set::unset(context, &name))
            }
            LineCommand::Load { path } => {
                self.change_settings(|context| set::load(context, &path.join(" "), &flags))
            }
            LineCommand::Hint => self.ask_game(Request::Hint),
            LineCommand::Undo => self.ask_game(Request::Undo),
            LineCommand::Flip => self.ask_game(Request::Flip),
            LineCommand::Restart => self.ask_game(Request::Restart),
            LineCommand::GiveUp => self.ask_game(Request::GiveUp),
            LineCommand::Help { command } => {
                self.context.emit(&Message { text: grammar::help(command.as_deref())? })
            }
            LineCommand::Quit => {
                self.has_quit = true;
                Ok(())
            }
        }
    }

    fn run_command(&mut self, command: &Command, flags: &Flags) -> Result<()> {
        if command.starts_game() {
            self.stop_game()?;
        }
        let settings = flags.applied_to(self.context.settings(), Lists::AddUp);
        let started_game = self.context.under(settings, |context| {
            context.output.show_activity("searching");
            command.run(context)
        })?;
        if started_game.is_some() {
            self.game = started_game;
        }
        Ok(())
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Context) -> Result<()>) -> Result<()> {
        let earlier = self.context.settings().graph_key();
        change(&mut self.context)?;
        if self.game().is_some() && self.context.settings().graph_key() != earlier {
            self.context.note("the game in progress keeps its own dictionary and rules")?;
        }
        Ok(())
    }

    fn ask_game(&mut self, request: Request) -> Result<()> {
        self.in_game(|game, context| game.obey(context, request))
    }

    fn in_game(
        &mut self,
        act: impl FnOnce(&mut dyn Game, &mut Context) -> Result<()>,
    ) -> Result<()> {
        let game = self.game.as_deref_mut().filter(|game| !game.is_over());
        act(game.context("no game is on; :play starts one")?, &mut self.context)
    }
}
