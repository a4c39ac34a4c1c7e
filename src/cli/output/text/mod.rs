//! Output for people to read.
//!
//! `check` reads the lines of `ladders` back, so their layout and its parser change together.

mod boggle;
mod figures;
mod ladders;
mod layout;
mod puzzles;

pub(super) use layout::Look;
pub use layout::{counted, shown};

use super::{Record, Rendered};

pub(super) fn render(record: &Record, look: Look) -> Rendered {
    // Records of one list share a heading, and stand on consecutive lines.
    let (lines, list) = match record {
        Record::Dictionary(line) => (vec![ladders::dictionary(line, look)], None),
        Record::Ladder(answer) if answer.is_listed => {
            (vec![ladders::on_one_line(answer, look)], Some("ladders"))
        }
        Record::Ladder(answer) => (ladders::step_by_step(answer, look), None),
        Record::Error(_) => return Rendered::default(),
        Record::Summary(summary) => (vec![ladders::summary(summary)], None),
        Record::Count(count) => (vec![ladders::count(count, look)], None),
        Record::Neighbors(answer) => (ladders::neighbors(answer, look), None),
        Record::Stats(stats) => (figures::stats(stats, look), None),
        Record::Check(check) => (vec![puzzles::check(check, look)], Some("checks")),
        Record::Tally(tally) => (vec![puzzles::tally(tally, look)], Some("tallies")),
        Record::Seed { seed } => (vec![format!("seed {seed}")], None),
        Record::Puzzle(puzzle) => (vec![puzzles::puzzle(puzzle, look)], Some("puzzles")),
        Record::Game(event) => (puzzles::game(event, look), Some("game")),
        Record::Reduction(reduction) => (vec![figures::reduction(reduction, look)], Some("chains")),
        Record::Reducible(reducible) => (figures::reducible(reducible, look), None),
        Record::Board(board) => {
            (boggle::board(board, look), board.grid.is_none().then_some("boards"))
        }
        Record::Hashing(row) => (figures::hashing(row, look), Some("hashing")),
        Record::Settings { settings } => {
            let line = |(name, value): (&&str, &String)| {
                format!(":set {name} {}", layout::quoted_if_needed(value))
            };
            (settings.iter().map(line).collect(), None)
        }
        Record::Message { text } => {
            (text.lines().flat_map(|line| look.wrap_prose(line)).collect(), None)
        }
    };
    Rendered {
        body: lines.join("\n") + "\n",
        heading: list.map(str::to_owned),
        aside: String::new(),
    }
}

pub(super) fn render_aside(record: &Record) -> Rendered {
    Rendered { aside: render(record, Look::new(false)).body, ..Rendered::default() }
}
