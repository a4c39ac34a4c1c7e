//! Grades, puzzles and the turns of a game.

use wordladder::text::printable;

use super::ladders::{along_one_line, ends};
use super::layout::*;
use crate::cli::output::{Check, Event, GameEvent, Puzzle, Tally};

pub fn check(check: &Check, look: Look) -> String {
    let line = check.line.map_or(String::new(), |line| format!(":{line}"));
    let pair = check.from.as_ref().zip(check.to.as_ref());
    let pair =
        pair.map_or(String::new(), |(from, to)| format!("{} → {}: ", shown(from), shown(to)));
    let grade = match check {
        Check { optimal: true, .. } => look.paint(GOOD, "ok"),
        Check { valid: true, .. } => look.paint(CHANGED, "too costly"),
        Check { line: None, .. } => look.paint(BAD, "missing"),
        _ => look.paint(BAD, "invalid"),
    };
    let detail = match (&check.problem, check.cost) {
        (Some(problem), _) => format!(": {}", printable(problem)),
        (None, cost) => cost.map_or(String::new(), |cost| format!(", cost {cost}")),
    };
    format!("{}{line}: {pair}{grade}{detail}", printable(&check.file))
}

pub fn tally(tally: &Tally, look: Look) -> String {
    let right = tally.optimal + tally.no_ladder;
    // Against assigned pairs, repeats and extra ladders earn nothing.
    let score = match &tally.pairs {
        Some(pairs) => format!("{} of {} solved", pairs.solved, counted(pairs.assigned, "pair")),
        None => format!("{right} of {} right", tally.total()),
    };
    let remarks = [
        (tally.too_costly, "too costly"),
        (tally.invalid, "invalid"),
        (tally.missing, "missing"),
        (tally.no_ladder, "rightly without a ladder"),
    ];
    let remarks: String = remarks
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, remark)| format!(", {count} {remark}"))
        .collect();
    let style = if right == tally.total() { GOOD } else { BAD };
    format!("{}: {}{remarks}", look.paint(STRONG, printable(&tally.file)), look.paint(style, score))
}

pub fn puzzle(puzzle: &Puzzle, look: Look) -> String {
    let solution = if puzzle.shows_solution {
        format!(": {}", along_one_line(&puzzle.solution, look))
    } else {
        String::new()
    };
    format!(
        "{:>2}. {}, par {}{solution}",
        puzzle.number,
        ends(&puzzle.from, &puzzle.to, look),
        puzzle.par
    )
}

pub fn game(turn: &GameEvent, look: Look) -> Vec<String> {
    let mut lines = Vec::new();
    match turn.event {
        Event::Start => {
            lines.push(format!("{}, par {}", ends(&turn.from, &turn.to, look), turn.par))
        }
        Event::Move | Event::Undo => {
            return vec![format!("  {}   cost {}", along_one_line(&turn.path, look), turn.cost)];
        }
        Event::Won | Event::GaveUp => lines.push(format!("  {}", along_one_line(&turn.path, look))),
        Event::Refused | Event::Hint => {}
    }
    lines.extend(look.wrap_prose(&turn.message));
    if let Some(solution) =
        turn.solution.as_ref().filter(|_| turn.event == Event::GaveUp || turn.cost > turn.par)
    {
        lines.push(format!("At par: {}", along_one_line(solution, look)));
    }
    lines
}
