//! A ladder being climbed by a player.

use super::check::{Fault, follow};
use crate::dictionary::WordId;
use crate::graph::{Cost, Move};
use crate::search::{Ladder, NoLadder, Searcher};

/// Help with the next move of a cheapest ladder from the current word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The first degree: show the player only the kind and the position of this move.
    Place(Move),
    /// The second degree: the next word.
    Word(WordId),
}

/// A game in progress. Every legal word is accepted, on a cheapest ladder or not.
#[derive(Debug)]
pub struct Game {
    searcher: Searcher,
    solution: Ladder,
    played: Vec<WordId>,
    /// Whether the place of the next move has been hinted at already.
    place_is_known: bool,
    hints_taken: usize,
}

impl Game {
    /// Starts a game, if it can be won.
    pub fn new(searcher: Searcher, from: WordId, to: WordId) -> Result<Self, NoLadder> {
        let mut searcher = searcher.rare_cost(0);
        let solution = searcher.ladder(from, to)?;
        Ok(Self { searcher, solution, played: vec![from], place_is_known: false, hints_taken: 0 })
    }

    /// A cheapest ladder. Its cost is par.
    pub fn solution(&self) -> &Ladder {
        &self.solution
    }

    /// The player's ladder so far, from the first word.
    pub fn played(&self) -> Ladder {
        Ladder::along(self.searcher.graph(), self.played.clone())
    }

    /// Whether the player stands on the last word.
    pub fn is_won(&self) -> bool {
        self.current() == self.solution.end()
    }

    /// How many hints were asked for.
    pub fn hints_taken(&self) -> usize {
        self.hints_taken
    }

    /// Whether [`play`](Self::play) would accept the word `typed`.
    pub fn accepts(&self, typed: &str) -> bool {
        follow(self.searcher.graph(), Some(self.current()), typed).is_ok()
    }

    /// Moves to the word `typed`. A refused word costs nothing.
    pub fn play(&mut self, typed: &str) -> Result<(), Fault> {
        self.played.push(follow(self.searcher.graph(), Some(self.current()), typed)?);
        self.place_is_known = false;
        Ok(())
    }

    /// Takes back the last move and its cost, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let has_moved = self.played.len() > 1;
        if has_moved {
            self.played.pop();
            self.place_is_known = false;
        }
        has_moved
    }

    /// First where to change the current word, and when asked again the word itself. `None` once the game is won.
    pub fn hint(&mut self) -> Option<Hint> {
        let next = *self.way_on_from(self.current()).words().get(1)?;
        self.hints_taken += 1;
        if self.place_is_known {
            return Some(Hint::Word(next));
        }
        self.place_is_known = true;
        self.searcher.graph().move_between(self.current(), next).map(Hint::Place)
    }

    /// The first step, counted from 1, after which par was out of reach.
    pub fn step_that_lost_par(&mut self) -> Option<usize> {
        let played = self.played();
        let mut spent = Cost::ZERO;
        (1..played.words().len()).find(|&step| {
            spent = spent + played.step_costs()[step - 1];
            spent + self.way_on_from(played.words()[step]).cost() > self.solution.cost()
        })
    }

    fn current(&self) -> WordId {
        self.played[self.played.len() - 1]
    }

    fn way_on_from(&mut self, word: WordId) -> Ladder {
        self.searcher.ladder(word, self.solution.end()).expect("every move can be taken back")
    }
}
