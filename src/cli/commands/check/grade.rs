//! Judging one claim.

use wordladder::puzzle::trace;
use wordladder::{Dictionary, Ladder, Searcher};

use super::claims::{Claim, ClaimedLadder};
use super::records::Check;
use crate::cli::output::phrases::shown;

pub fn spell(ladder: &Ladder, dictionary: &Dictionary) -> Vec<String> {
    ladder.words().iter().map(|&word| dictionary.word(word)).collect()
}

/// The grade, without its file and line. `None` for a right claim that there is no ladder.
pub fn grade(searcher: &mut Searcher, claim: &Claim) -> Option<Check> {
    let dictionary = searcher.graph().dictionary().clone();
    let ends = match claim {
        Claim::Unreadable(problem) => {
            return Some(Check { problem: Some(problem.clone()), ..Check::default() });
        }
        Claim::NoLadder(ends) | Claim::Ladder(ClaimedLadder { ends: Some(ends), .. }) => {
            ends.each_ref().map(Some)
        }
        Claim::Ladder(ladder) => [ladder.words.first(), ladder.words.last()],
    };
    let [from, to] = ends.map(|word| word.map(|word| dictionary.normalize(word)));
    let best = from.as_ref().zip(to.as_ref()).and_then(|(from, to)| cheapest(searcher, from, to));
    let mut check =
        Check { best: best.as_ref().map(|best| best.cost().get()), from, to, ..Check::default() };

    let Claim::Ladder(claimed) = claim else {
        check.problem =
            Some(format!("claims that there is no ladder, but {}", offer(&best?, &dictionary)));
        return Some(check);
    };
    match trace(searcher.graph(), &claimed.words) {
        Err(fault) => check.problem = Some(fault.to_string()),
        Ok(ladder) => {
            check.cost = Some(ladder.cost().get());
            check.problem = false_statement(claimed, &ladder, &dictionary);
            check.valid = check.problem.is_none();
            check.optimal = check.valid && check.cost == check.best;
            if let Some(best) = best.filter(|_| check.valid && !check.optimal) {
                let (cost, excess) = (ladder.cost(), ladder.cost() - best.cost());
                check.problem = Some(format!(
                    "costs {cost}, which is {excess} too much; {}",
                    offer(&best, &dictionary)
                ));
            }
        }
    }
    Some(check)
}

pub fn cheapest(searcher: &mut Searcher, from: &str, to: &str) -> Option<Ladder> {
    let dictionary = searcher.graph().dictionary();
    let (from, to) = (dictionary.find(from)?, dictionary.find(to)?);
    searcher.ladder(from, to).ok()
}

/// `cat → cot costs 1`.
pub fn offer(ladder: &Ladder, dictionary: &Dictionary) -> String {
    format!("{} costs {}", spell(ladder, dictionary).join(" → "), ladder.cost())
}

/// The first thing said about a legal ladder that is not so.
fn false_statement(
    claimed: &ClaimedLadder,
    ladder: &Ladder,
    dictionary: &Dictionary,
) -> Option<String> {
    let path = spell(ladder, dictionary);
    let (first, last) = (&path[0], &path[path.len() - 1]);
    if let Some([from, to]) = &claimed.ends
        && (dictionary.normalize(from) != *first || dictionary.normalize(to) != *last)
    {
        return Some(format!(
            "runs from {first} to {last}, not from {} to {}",
            shown(from),
            shown(to)
        ));
    }
    if let Some(cost) = claimed.cost.filter(|&cost| cost != ladder.cost().get()) {
        return Some(format!("claims cost {cost}, but costs {}", ladder.cost()));
    }
    let mut steps = claimed.step_costs.iter().zip(ladder.step_costs()).zip(path.windows(2));
    let ((claim, cost), pair) = steps.find(|((claim, cost), _)| **claim != cost.get())?;
    Some(format!("claims cost {claim} for {} → {}, which costs {cost}", pair[0], pair[1]))
}
