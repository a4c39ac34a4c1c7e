//! Reading this program's own text, JSON and CSV back, whatever words and commands were in it.

use serde_json::Value;

use super::claim::{ClaimedLadder, Ends, Statement};
use super::own_text::recognize_text;
use super::printed::{Printed, answer, claim};
use crate::text::{Line, excerpt, is_blank};

/// For each of `lines`, what it holds if this program printed it.
pub fn recognize(lines: &[(usize, &str)]) -> Vec<Option<Printed>> {
    let is_json = |line: &str| {
        ["dictionary", "ladder", "puzzle", "test-pair", "summary"].iter().any(|kind| {
            line.strip_prefix("{\"type\":\"")
                .and_then(|rest| rest.strip_prefix(kind))
                .is_some_and(|rest| rest.starts_with('"'))
        })
    };
    let mut printed = recognize_text(lines);
    let (has_json, mut table) = (lines.iter().any(|(_, line)| is_json(line.trim_start())), None);
    let has_table = lines.iter().any(|(_, line)| table_headed_by(line).is_some());
    for (&(number, line), printed) in lines.iter().zip(&mut printed) {
        let line = line.trim_matches(is_blank);
        if has_json && line.starts_with('{') {
            *printed = Some(from_json(number, line));
        } else if has_table && printed.is_none() && !line.is_empty() {
            let is_other_header = line.split([',', ';', '\t']).all(|name| {
                !name.is_empty()
                    && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
            });
            *printed = Some(match (table_headed_by(line), table) {
                (None, Some(table)) if !is_other_header => from_row(number, line, table),
                (headed, _) => {
                    table = headed;
                    Printed::Other
                }
            });
        }
    }
    printed
}

/// `lines` with this program's own output turned into the pairs that it asks or answers, one a
/// line. So the output of `puzzle`, or an answer key, can serve as a file of queries.
pub fn as_queries(lines: &[Line]) -> Vec<Line> {
    let texts: Vec<_> = lines
        .iter()
        .map(|line| (line.number, plain(line.text.as_deref().unwrap_or("?"))))
        .collect();
    let texts: Vec<_> = texts.iter().map(|(number, text)| (*number, text.as_ref())).collect();
    let mut queries = Vec::new();
    for (line, printed) in lines.iter().zip(recognize(&texts)) {
        let ends = match printed {
            None => {
                queries.push(line.clone());
                continue;
            }
            Some(Printed::Question(ends)) => Some(ends),
            Some(Printed::Claim(claim)) => match claim.statement {
                Statement::NoLadder(ends) => Some(ends),
                Statement::Ladder(ladder) => ladder.ends,
                Statement::Unreadable(_) => None,
            },
            Some(Printed::Other) => None,
        };
        queries.extend(ends.map(|ends| Line { text: Ok(ends.join(" ")), ..line.clone() }));
    }
    queries
}

/// `line` without colour codes, and with `→` for what a Windows shell or editor makes of that arrow.
pub fn plain(line: &str) -> std::borrow::Cow<'_, str> {
    if line.is_ascii() && !line.contains('\x1b') && !line.contains(" ? ") {
        return line.into();
    }
    let mut pieces = line.split("\x1b[");
    let mut plain = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        plain += piece.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, after)| after);
    }
    for garbled in ["ΓåÆ", "ÔåÆ", "â†’"] {
        plain = plain.replace(garbled, "→");
    }
    plain.replace(" ? ", " → ").into()
}

fn from_json(number: usize, line: &str) -> Printed {
    let read = || {
        let record: Value = serde_json::from_str(line).ok()?;
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let ends = text(&record["from"]).zip(text(&record["to"])).map(Ends::from);
        let (cost, path) = match record["type"].as_str() {
            Some("ladder") | None => (&record["cost"], &record["path"]),
            Some("puzzle") => (&record["par"], &record["solution"]),
            Some("test-pair") => return Some(Printed::Question(ends?)),
            Some(_) => return Some(Printed::Other),
        };
        let words = path.as_array()?.iter().map(text).collect::<Option<_>>()?;
        let step_costs = record["step_costs"]
            .as_array()
            .into_iter()
            .flatten()
            .map(Value::as_u64)
            .collect::<Option<_>>()?;
        let cost = if cost.is_null() { None } else { Some(cost.as_f64()?) };
        Some(answer(number, ClaimedLadder { words, cost, step_costs, ends }))
    };
    read().unwrap_or_else(|| {
        claim(number, Statement::Unreadable(format!("not a ladder in JSON: {}", excerpt(line))))
    })
}

#[derive(Clone, Copy)]
struct Table {
    /// A spreadsheet may have changed it.
    delimiter: u8,
    has_answers: bool,
}

fn table_headed_by(line: &str) -> Option<Table> {
    let header = line.trim_start().trim_start_matches('"').strip_prefix("from")?.replace('"', "");
    let delimiter = header.bytes().next().filter(|byte| b",;\t".contains(byte))?;
    let header = header.replace(char::from(delimiter), " ");
    let has_answers =
        header.starts_with(" to cost path step_costs") || header.starts_with(" to par solution");
    (has_answers || header.starts_with(" to cost exposes"))
        .then_some(Table { delimiter, has_answers })
}

fn from_row(number: usize, line: &str, table: Table) -> Printed {
    let read = || {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(table.delimiter)
            .buffer_capacity(256)
            .from_reader(line.as_bytes());
        let row = reader.records().next()?.ok()?;
        let cell = |index| row.get(index).map(undefused);
        let numbers = |index| -> Option<Vec<u64>> {
            cell(index).unwrap_or("").split_whitespace().map(|number| number.parse().ok()).collect()
        };
        let ends = [cell(0)?, cell(1)?].map(str::to_owned);
        if !table.has_answers {
            return Some(Printed::Question(ends));
        }
        Some(answer(
            number,
            ClaimedLadder {
                words: cell(3)?.split_whitespace().map(str::to_owned).collect(),
                cost: numbers(2)?.first().map(|&cost| cost as f64),
                step_costs: numbers(4).unwrap_or_default(),
                ends: Some(ends),
            },
        ))
    };
    read().unwrap_or_else(|| {
        claim(number, Statement::Unreadable(format!("not a row of this table: {}", excerpt(line))))
    })
}

/// A cell without the apostrophe that keeps a spreadsheet from running it.
fn undefused(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
}
