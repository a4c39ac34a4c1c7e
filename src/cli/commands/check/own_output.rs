//! Reading this program's own text, JSON and CSV back.

use serde::Deserialize;
use serde_json::Value;
use wordladder::text::excerpt;

use super::claims::{Claim, ClaimedLadder, ends_in};
use crate::cli::output::undefused;

/// The keys of a `ladder` or a `puzzle` record, which are also the first columns of its CSV.
#[derive(Deserialize)]
struct LadderKeys {
    from: Option<String>,
    to: Option<String>,
    #[serde(alias = "par")]
    cost: Option<u64>,
    #[serde(alias = "solution")]
    path: Vec<String>,
    #[serde(default)]
    step_costs: Vec<u64>,
}

impl From<LadderKeys> for Claim {
    fn from(LadderKeys { from, to, cost, path, step_costs }: LadderKeys) -> Self {
        match from.zip(to).map(<[String; 2]>::from) {
            Some(ends) if path.is_empty() && cost.is_none() => Self::NoLadder(ends),
            ends => Self::Ladder(ClaimedLadder { words: path, cost, step_costs, ends }),
        }
    }
}

/// `None` for a record of another type.
pub fn json_claim(line: &str) -> Option<Claim> {
    let keys = serde_json::from_str::<Value>(line).and_then(|record| {
        let has_ladder = record.get("type").is_none_or(|kind| kind == "ladder" || kind == "puzzle");
        has_ladder.then(|| serde_json::from_value::<LadderKeys>(record)).transpose()
    });
    let unreadable =
        |_| Some(Claim::Unreadable(format!("not a ladder in JSON: {}", excerpt(line))));
    keys.map_or_else(unreadable, |keys| keys.map(Claim::from))
}

/// The delimiter, if `line` is the header of a table of ladders or puzzles. A spreadsheet may have changed it.
pub fn csv_delimiter(line: &str) -> Option<u8> {
    [b',', b';', b'\t'].into_iter().find(|&delimiter| {
        let header = line.replace('"', "").replace(char::from(delimiter), " ");
        header != line
            && (header.starts_with("from to cost path")
                || header.starts_with("from to par solution"))
    })
}

pub fn csv_claim(line: &str, delimiter: u8) -> Claim {
    let keys = || {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .from_reader(line.as_bytes());
        let row = reader.records().next()?.ok()?;
        let cell = |index| row.get(index).map(undefused);
        let numbers = |index| -> Option<Vec<u64>> {
            cell(index).unwrap_or("").split_whitespace().map(|number| number.parse().ok()).collect()
        };
        Some(LadderKeys {
            from: cell(0).map(str::to_owned),
            to: cell(1).map(str::to_owned),
            cost: numbers(2)?.first().copied(),
            path: cell(3)?.split_whitespace().map(str::to_owned).collect(),
            step_costs: numbers(4)?,
        })
    };
    keys().map_or_else(
        || Claim::Unreadable(format!("not a row of this table: {}", excerpt(line))),
        Claim::from,
    )
}

/// The word and the cost on a line such as `blond   e → o   1` or `blend   add l   5`.
pub fn step_in(line: &str) -> Option<(&str, u64)> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [word, "add" | "remove", letter, cost] | [word, _, "→", letter, cost]
            if letter.chars().count() == 1 =>
        {
            Some((word, cost.parse().ok()?))
        }
        _ => None,
    }
}

/// The ends in `cat → dog, par 3`.
pub fn puzzle_in(text: &str) -> Option<[String; 2]> {
    let (ends, par) = text.split_once(", par ")?;
    ends_in(ends).filter(|_| par.parse::<u64>().is_ok())
}

/// The lines of text output that stand around ladders: the dictionary's, a seed, a count, the summary, and remarks.
pub fn is_other_text(line: &str) -> bool {
    let is_number = |field: &str| field.replace(',', "").parse::<u64>().is_ok();
    let is_figure = match line.split(' ').collect::<Vec<_>>()[..] {
        [count, "query" | "queries", ..] | ["seed", count] => is_number(count),
        _ => false,
    };
    let is_dictionary_line =
        (line.contains(": read ") || line.contains(": kept ")) && line.contains(", built ");
    let is_count = line.contains(" cheapest ladder") && line.contains(" at cost ");
    is_figure
        || is_dictionary_line
        || is_count
        || ["ladder>", ":set ", "wordladder: "].iter().any(|start| line.starts_with(start))
}
