//! A header and a row for each answer.

use serde_json::Value;
use wordladder::text::printable;

use super::format::{Format, Rendered, remark};
use super::look::Look;
use super::record::{List, Record};

pub const CSV: Format = Format { name: "csv", render, is_for_people: false, is_one_table: true };

fn render(record: &dyn Record, _: Look) -> Option<Rendered> {
    let cells = record.row()?.0;
    let header = line(cells.keys().map(|column| printable(column).into_owned()));
    Some(Rendered {
        body: line(cells.values().map(cell)) + "\n",
        list: Some(List::named("table").with_header(header)),
        stands_apart: false,
        // The row has no room for the message.
        aside: record.failure().map(remark).unwrap_or_default(),
    })
}

fn line(cells: impl Iterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells.map(defused)).expect("a vector takes any bytes");
    let mut bytes = writer.into_inner().expect("a vector takes any bytes");
    bytes.pop_if(|last| *last == b'\n');
    String::from_utf8(bytes).expect("the cells were text")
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

/// Where semicolons split a spreadsheet's columns, each one starts a cell, inside quotes too.
fn defused(cell: String) -> String {
    let is_formula = |part: &str| part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
    if !cell.split(';').any(is_formula) {
        return cell;
    }
    let marked = |part| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    cell.split(';').map(marked).collect::<Vec<_>>().join(";")
}
