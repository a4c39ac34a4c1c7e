//! The hash-table lab.

use anyhow::{Context, Result};
use wordladder::hashing::{HashCode, Lab, Table};

use crate::cli::grammar::{HASH_NAMES, HashingArgs, TABLE_NAMES};
use crate::cli::output::{HashingRow, Record, counted};
use crate::cli::session::Session;
use crate::cli::settings::name_of;

const LEGEND: &str = "hit and miss are the mean probes to find a word and to rule out a word-like string; ideal is \
                      the prediction for evenly spread codes; longest is the longest chain or cluster.";

/// The values given, or else all that have a name.
fn chosen<T: Copy>(given: &[T], names: &[(&str, T)]) -> Vec<T> {
    if given.is_empty() { names.iter().map(|&(_, value)| value).collect() } else { given.to_vec() }
}

pub fn run(session: &mut Session, arguments: &HashingArgs) -> Result<()> {
    let (mut tables, codes) =
        (chosen(&arguments.table, &TABLE_NAMES), chosen(&arguments.hash, &HASH_NAMES));
    let loads = match arguments.load.as_slice() {
        [] if tables.len() * codes.len() == 1 => &[0.25, 0.5, 0.75, 0.9][..],
        [] => &[0.5, 0.9],
        given => given,
    };
    if arguments.table.is_empty() && loads.iter().any(|&load| load > Table::Linear.max_load()) {
        session.output.note("only chaining can take such a load")?;
        tables = vec![Table::Chaining];
    }
    session.output.show_activity("filling tables");
    let lab = Lab::new(&session.workspace.dictionary);
    let (mut is_first, mut summed_sample) = (true, None);
    for &code in &codes {
        for (&table, &load) in
            tables.iter().flat_map(|table| loads.iter().map(move |load| (table, load)))
        {
            let (table_name, hash) = (name_of(&TABLE_NAMES, &table), name_of(&HASH_NAMES, &code));
            let measured = lab
                .measure(table, code, load, &session.monitor)
                .with_context(|| format!("{table_name} at load {load}"))?;
            if code == HashCode::Sum && measured.is_sample {
                summed_sample = summed_sample.max(Some(measured.words));
            }
            session.output.emit(&Record::Hashing(HashingRow {
                table: table_name,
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
                is_first: std::mem::take(&mut is_first),
            }))?;
        }
    }
    let caveat = summed_sample.map_or(String::new(), |words| {
        format!(
            "\nThe summed hash collides so badly that it is measured on a sample of only {}.",
            counted(words, "word")
        )
    });
    Ok(session.output.emit(&Record::Message { text: format!("{LEGEND}{caveat}") })?)
}
