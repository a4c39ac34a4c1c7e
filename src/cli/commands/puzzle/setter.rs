//! Making a set of puzzles, from a seed or from the calendar.

use std::num::NonZeroUsize;

use anyhow::{Result, anyhow};
use chrono::{Days, Local, NaiveDate};
use wordladder::puzzle::{Demands, Difficulty, PuzzleError, Puzzles};
use wordladder::{Cost, Ladder};

use super::daily::{self, Calendar};
use super::demands::DemandArguments;
use crate::cli::commands::refusal::{self, Refusal};
use crate::cli::context::Context;
use crate::cli::output::phrases::counted;

pub struct Puzzle {
    pub solution: Ladder,
    pub seed: u64,
    pub difficulty: Option<Difficulty>,
    pub date: Option<NaiveDate>,
}

pub struct Setter {
    source: Source,
    /// Each takes an equal share of the set.
    levels: &'static [Difficulty],
    count: usize,
    made: usize,
}

enum Source {
    Seed(Box<Puzzles>, u64),
    Days(Box<Calendar>, NaiveDate),
}

impl Setter {
    /// For `count` puzzles. Prints the seed, so that they can be made again. A demand that is refused
    /// is reported, and gives `None`.
    pub fn new(
        context: &mut Context,
        given: &DemandArguments,
        count: usize,
    ) -> Result<Option<Self>> {
        let searcher = context.puzzle_searcher()?;
        let graph = searcher.graph();
        let mut target = None;
        if let Some(word) = &given.target {
            match refusal::find_or_refuse(graph.dictionary(), &[word]) {
                Ok(ids) if !graph.avoids(ids[0]) => target = Some(ids[0]),
                Ok(_) => return context.fail(&Refusal::avoided(word).message).map(|()| None),
                Err(refusal) => return context.fail(&refusal.message).map(|()| None),
            }
        }
        let demands = Demands::new()
            .length(given.length)
            .par(given.par.map(Cost::new))
            .unique(given.unique)
            .target(target);
        let at = |levels: &[Difficulty]| demands.difficulty(levels.first().copied());

        context.output.show_activity("looking for puzzles");
        let mut levels = given.difficulty.unwrap_or_default();
        let source = if let Some(date) = given.daily {
            let usual = &[Difficulty::Medium];
            if levels.is_empty()
                && Puzzles::new(searcher.clone(), at(usual), 0).draw(&context.monitor()).is_ok()
            {
                levels = usual;
            }
            let first = date.unwrap_or_else(|| Local::now().date_naive());
            Source::Days(Box::new(Calendar::new(searcher, at(levels))), first)
        } else {
            let seed = Context::seed(given.seed);
            context.emit(&seed)?;
            let threads =
                NonZeroUsize::new(context.workers().threads()).unwrap_or(NonZeroUsize::MIN);
            let puzzles = Puzzles::new(searcher, at(levels), seed.seed).threads(threads);
            Source::Seed(Box::new(puzzles), seed.seed)
        };
        Ok(Some(Self { source, levels, count, made: 0 }))
    }

    /// `None` after the last, or once it has reported that the puzzles ran out.
    pub fn next(&mut self, context: &mut Context) -> Result<Option<Puzzle>> {
        if self.made == self.count {
            return Ok(None);
        }
        let difficulty = self.levels.get(self.made * self.levels.len() / self.count).copied();
        let (solution, seed, date) = match &mut self.source {
            Source::Seed(puzzles, seed) => {
                if let Some(level) = difficulty {
                    puzzles.change_difficulty(level);
                }
                (puzzles.draw(&context.monitor()), *seed, None)
            }
            Source::Days(calendar, first) => {
                let date = *first + Days::new(self.made as u64);
                (calendar.puzzle_of(date, &context.monitor()), daily::seed_of(date), Some(date))
            }
        };
        match solution {
            Ok(solution) => {
                self.made += 1;
                Ok(Some(Puzzle { solution, seed, difficulty, date }))
            }
            Err(error) => context.fail(&shortfall(context, error, self.made)?).map(|()| None),
        }
    }
}

/// What to say when the puzzles run out after `made` of them.
fn shortfall(context: &Context, error: PuzzleError, made: usize) -> Result<String> {
    let found = match (error, made) {
        (PuzzleError::Interrupted(interrupted), _) => return Err(anyhow!(interrupted)),
        (PuzzleError::GaveUp, 0) => {
            "a long search found no puzzle that meets these demands".to_owned()
        }
        (PuzzleError::GaveUp, _) => {
            format!("a long search found only {} with these demands", counted(made, "puzzle"))
        }
        (_, 0) => "no puzzle meets these demands".to_owned(),
        (_, _) => format!("the dictionary has only {} with these demands", counted(made, "puzzle")),
    };
    Ok(found
        + if context.settings().puzzle_list().is_some() {
            "; --prefer none allows every word"
        } else {
            ""
        })
}
