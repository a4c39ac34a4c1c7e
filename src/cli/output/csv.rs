//! A header and a row for each answer. Records that are no answer go to standard error, so the file is one table.

use serde_json::Value;
use wordladder::text::printable;

use super::{Record, Rendered, remark, text};

fn columns(record: &Record) -> Option<&'static str> {
    Some(match record {
        Record::Ladder(_) => "from,to,cost,path,step_costs,ms,reason",
        Record::Neighbors(_) => "word,neighbors,costs",
        Record::Stats(_) => "words,edges,components,isolated,largest_component",
        Record::Check(_) => "file,line,valid,cost,best,optimal,problem",
        Record::Puzzle(_) => "from,to,par,solution",
        Record::Game(_) => "event,from,to,par,cost,path,message,par_lost_at_step,solution",
        Record::Reduction(_) => "word,chain",
        Record::Reducible(_) => "count,longest",
        Record::Board(_) => "board,score,count,words,ms",
        Record::Hashing(_) => {
            "table,hash,load,hit,miss,predicted_hit,predicted_miss,longest,empty_share,words,slots"
        }
        Record::Dictionary(_)
        | Record::Error(_)
        | Record::Summary(_)
        | Record::Count(_)
        | Record::Tally(_)
        | Record::Seed { .. }
        | Record::Settings { .. }
        | Record::Message { .. } => return None,
    })
}

pub(super) fn render(record: &Record) -> Rendered {
    let Some(columns) = columns(record) else { return text::render_aside(record) };
    let mut fields = serde_json::to_value(record).expect("records have text keys only");
    if let Record::Neighbors(answer) = record {
        fields["costs"] = answer.neighbors.iter().map(|neighbor| neighbor.cost).collect();
    }
    // Times and a board's words are left out on request; only `reason` comes and goes from row to row.
    let names: Vec<&str> =
        columns.split(',').filter(|&name| name == "reason" || fields.get(name).is_some()).collect();
    let mut row = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    row.write_record(names.iter().map(|&name| defused(cell(&fields[name]))))
        .expect("a vector takes any bytes");
    let row = row.into_inner().expect("a vector takes any bytes");
    let unknown_word = record.refusal().filter(|_| record.names_unknown_word());
    Rendered {
        body: String::from_utf8(row).expect("the cells were text"),
        heading: Some(names.join(",") + "\n"),
        aside: unknown_word.map_or(String::new(), |refusal| remark(&refusal.message)),
    }
}

/// A list is joined by spaces, and an object in it stands for its word.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text).into_owned(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        Value::Object(_) => cell(&value["word"]),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe marks it as text.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

fn defused(cell: String) -> String {
    if cell.trim_start().starts_with(FORMULA_SIGNS) { format!("'{cell}") } else { cell }
}

/// The text that a cell was made from.
pub fn undefused(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}
