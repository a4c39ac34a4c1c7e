//! One player against the clock.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use wordladder::Dictionary;
use wordladder::boggle::{Board, Round};

use super::arguments::Arguments;
use super::records::Unsolved;
use super::scoring::{Guess, Outcome, words_in};
use crate::cli::commands::game::{Game, Request};
use crate::cli::context::Context;
use crate::cli::output::phrases::{clock, counted};
use crate::cli::output::remarks::Message;

const USUAL_TIME: Duration = Duration::from_secs(180);
const PLAYER: &str = "you";
/// On a screen of 24 lines, the board is still in view after this many.
const WORDS_BETWEEN_BOARDS: usize = 12;

pub struct Playing {
    board: Board,
    round: Round,
    dictionary: Dictionary,
    deadline: Instant,
    words_since_board: usize,
    is_over: bool,
}

impl Playing {
    pub fn start(
        context: &mut Context,
        board: Board,
        round: Round,
        arguments: &Arguments,
    ) -> Result<Self> {
        let time = arguments.time.unwrap_or(USUAL_TIME);
        let letters = counted(arguments.min_length_on(&board), "letter");
        let text = format!(
            "You have {} for words of {letters} or more, through cells that touch and none twice. \
             An empty line shows the board again, and :give-up ends the round.",
            clock(time)
        );
        context.emit(&Message { text })?;
        context.emit(&Unsolved::new(&board, round.possible()))?;
        let (dictionary, deadline) = (context.allowed_dictionary()?, Instant::now() + time);
        Ok(Self { board, round, dictionary, deadline, words_since_board: 0, is_over: false })
    }
}

impl Game for Playing {
    fn is_over(&self) -> bool {
        self.is_over
    }

    fn prompt(&self) -> String {
        format!("{}> ", counted(self.round.score(0).points, "point"))
    }

    fn accepts(&self, _: &str) -> bool {
        true
    }

    fn play_line(&mut self, context: &mut Context, line: &str) -> Result<()> {
        if Instant::now() >= self.deadline {
            context.note("the time is up")?;
            return self.stop(context);
        }
        for word in words_in(line) {
            let verdict = self.round.guess(0, word);
            context.emit(&Guess::new(PLAYER, self.dictionary.normalize(word), verdict))?;
            self.words_since_board += 1;
        }
        if context.is_at_prompt()
            && (line.is_empty() || self.words_since_board >= WORDS_BETWEEN_BOARDS)
        {
            self.words_since_board = 0;
            context.output.advise("")?;
            context.emit_aside(&Unsolved::new(&self.board, self.round.possible()))?;
            context.output.advise("")?;
        }
        Ok(())
    }

    fn obey(&mut self, context: &mut Context, request: Request) -> Result<()> {
        if request != Request::GiveUp {
            bail!("a round of Boggle takes only words and :give-up");
        }
        self.stop(context)
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.deadline)
    }

    fn stop(&mut self, context: &mut Context) -> Result<()> {
        self.is_over = true;
        context.emit(&Outcome::new(PLAYER, &self.round, 0, &self.dictionary))
    }
}
