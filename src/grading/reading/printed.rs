//! A line of this program's own output.

use super::claim::{Claim, ClaimedLadder, Ends, Statement};

/// What one line of this program's output holds.
pub enum Printed {
    /// An answer, which in text ends on this line.
    Claim(Claim),
    /// A pair without its answer.
    Question(Ends),
    Other,
}

pub fn claim(number: usize, statement: Statement) -> Printed {
    Printed::Claim(Claim { lines: number..=number, statement })
}

/// The keys of a `ladder` or a `puzzle` record, which are also the first columns of its CSV.
pub fn answer(number: usize, ladder: ClaimedLadder) -> Printed {
    match ladder.ends {
        Some(ends) if ladder.words.is_empty() && ladder.cost.is_none() => {
            claim(number, Statement::NoLadder(ends))
        }
        _ => claim(number, Statement::Ladder(ladder)),
    }
}
