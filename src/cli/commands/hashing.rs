//! The hash-table lab.

use anyhow::{Context as _, Result};
use clap::Args;
use serde::Serialize;
use wordladder::hashing::{HashCode, Lab, Measurement, Table};

use super::parsers::one_of;
use crate::cli::context::Context;
use crate::cli::output::look::{Look, STRONG};
use crate::cli::output::phrases::{counted, grouped};
use crate::cli::output::remarks::Message;
use crate::cli::output::{List, Record, Row};

const TABLE_NAMES: [(&str, Table); 3] =
    [("chaining", Table::Chaining), ("linear", Table::Linear), ("double", Table::Double)];
const HASH_NAMES: [(&str, HashCode); 3] =
    [("sum", HashCode::Sum), ("polynomial", HashCode::Polynomial), ("cyclic", HashCode::Cyclic)];
const LEGEND: &str = "hit and miss are the mean probes to find a word and to rule out a word-like \
    string; ideal is the prediction for evenly spread codes; longest is the longest chain or \
    cluster.";

/// Measure hash tables on the dictionary's words
#[derive(Args, Debug)]
pub struct Arguments {
    /// How collisions are resolved; all three by default
    #[arg(long, value_parser = one_of(&TABLE_NAMES), value_delimiter = ',')]
    pub table: Vec<Table>,
    /// The hash code; all three by default
    #[arg(long, value_parser = one_of(&HASH_NAMES), value_delimiter = ',')]
    pub hash: Vec<HashCode>,
    /// Words per slot; 0.5 and 0.9 by default
    #[arg(long, value_name = "A", value_delimiter = ',')]
    pub load: Vec<f64>,
}

/// The values given, or else all of them, each with its name.
fn chosen<T: Copy + PartialEq>(given: &[T], names: &[(&'static str, T)]) -> Vec<(&'static str, T)> {
    if given.is_empty() {
        return names.to_vec();
    }
    given
        .iter()
        .filter_map(|value| names.iter().copied().find(|(_, named)| named == value))
        .collect()
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    let mut tables = chosen(&arguments.table, &TABLE_NAMES);
    let codes = chosen(&arguments.hash, &HASH_NAMES);
    let loads = match arguments.load.as_slice() {
        [] if tables.len() * codes.len() == 1 => &[0.25, 0.5, 0.75, 0.9][..],
        [] => &[0.5, 0.9],
        given => given,
    };
    if arguments.table.is_empty() && loads.iter().any(|&load| load > Table::Linear.max_load()) {
        context.note("only chaining can take such a load")?;
        tables = chosen(&[Table::Chaining], &TABLE_NAMES);
    }
    context.output.show_activity("filling tables");
    let lab = Lab::new(&context.allowed_words()?.dictionary);
    let mut summed_sample = None;
    for &(hash, code) in &codes {
        for &(table_name, table) in &tables {
            for &load in loads {
                let measured = lab
                    .measure(table, code, load, &context.monitor())
                    .with_context(|| format!("{table_name} at load {load}"))?;
                if code == HashCode::Sum && measured.is_sample {
                    summed_sample = summed_sample.max(Some(measured.words));
                }
                context.emit(&Figures::new(table_name, hash, load, &measured))?;
            }
        }
    }
    let mut text = LEGEND.to_owned();
    if let Some(words) = summed_sample {
        text += "\nThe summed hash collides so badly that it is measured on a sample of only ";
        text += &format!("{}.", counted(words, "word"));
    }
    context.emit(&Message { text })
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "hashing")]
struct Figures {
    table: &'static str,
    hash: &'static str,
    load: f64,
    hit: f64,
    miss: f64,
    predicted_hit: f64,
    predicted_miss: f64,
    longest: usize,
    empty_share: f64,
    words: usize,
    slots: usize,
}

impl Figures {
    fn new(table: &'static str, hash: &'static str, load: f64, measured: &Measurement) -> Self {
        Self {
            table,
            hash,
            load,
            hit: measured.hit,
            miss: measured.miss,
            predicted_hit: measured.predicted_hit,
            predicted_miss: measured.predicted_miss,
            longest: measured.longest,
            empty_share: measured.empty_share,
            words: measured.words,
            slots: measured.slots,
        }
    }
}

impl Record for Figures {
    fn text(&self, look: Look) -> Vec<String> {
        let probes = |mean: f64| format!("{mean:.2}");
        let cells = [
            self.table,
            self.hash,
            &self.load.to_string(),
            &grouped(self.words),
            &probes(self.hit),
            &probes(self.predicted_hit),
            &probes(self.miss),
            &probes(self.predicted_miss),
            &grouped(self.longest),
            &format!("{:.0}%", self.empty_share * 100.0),
        ];
        vec![in_columns(cells, look)]
    }

    fn list(&self, look: Look) -> Option<List> {
        let names =
            ["table", "hash", "load", "words", "hit", "ideal", "miss", "ideal", "longest", "empty"];
        Some(List::named("hashing").with_header(look.paint(STRONG, in_columns(names, look))))
    }

    fn row(&self) -> Option<Row> {
        let keys =
            "table,hash,load,hit,miss,predicted_hit,predicted_miss,longest,empty_share,words,slots";
        Some(Row::of(self, keys))
    }
}

fn in_columns(cells: [&str; 10], look: Look) -> String {
    let [table, hash, load, words, hit, ideal_hit, miss, ideal_miss, longest, empty] = cells;
    if look.is_narrow() {
        let table = table.trim_end_matches("ing");
        return format!(
            "{table:<7}{hash:<4.4}{load:>5} {hit:>5} {ideal_hit:>5} {miss:>5} {ideal_miss:>5}"
        );
    }
    format!(
        "{table:<9}{hash:<10}{load:>5}{words:>8}{hit:>8}{ideal_hit:>7}{miss:>9}{ideal_miss:>8}\
         {longest:>8}{empty:>6}"
    )
}
