//! Word reductions.

use std::time::Instant;

use anyhow::{Result, ensure};
use wordladder::reduction::Reducible;
use wordladder::text::excerpt;

use super::{answer, refusal};
use crate::cli::grammar::ReduceArgs;
use crate::cli::output::{
    self, LengthRow, OutputFormat, Reason, Record, Reduction, Refusal, counted,
};
use crate::cli::queries;
use crate::cli::session::Session;

pub fn run(session: &mut Session, arguments: &ReduceArgs) -> Result<()> {
    let ends = queries::words(&arguments.ends).concat();
    ensure!(!ends.is_empty(), "--ends needs at least one letter");
    let started = Instant::now();
    let max_length = arguments
        .word
        .as_ref()
        .map_or(usize::MAX, |word| session.dictionary().normalize(word).chars().count());
    let reducible = session.workspace.reducible(&ends, max_length)?;
    let Some(word) = &arguments.word else {
        let summary = Record::Reducible(summarize(&reducible, session.millis(started.elapsed())));
        // In CSV, the list is the table.
        session.output.diverts_records =
            arguments.list && session.settings().format == OutputFormat::Csv;
        let written = session.output.emit(&summary);
        session.output.diverts_records = false;
        written?;
        let listed = reducible.words().filter(|_| arguments.list);
        return write_chains(session, listed.filter_map(|word| reducible.chains(word).next()));
    };
    let mut chains = reducible.chains(word).peekable();
    if chains.peek().is_none() {
        return refuse(session, word);
    }
    write_chains(session, chains.by_ref().take(if arguments.all { arguments.limit } else { 1 }))?;
    if arguments.all && chains.next().is_some() {
        session.output.note(&format!(
            "stopped after {}; --limit prints more",
            counted(arguments.limit, "chain")
        ))?;
    }
    Ok(())
}

fn owned(chain: Vec<&str>) -> Vec<String> {
    chain.into_iter().map(str::to_owned).collect()
}

fn write_chains<'a>(
    session: &mut Session,
    chains: impl Iterator<Item = Vec<&'a str>>,
) -> Result<()> {
    for chain in chains.map(owned) {
        session.monitor.check()?;
        session.output.emit(&Record::Reduction(Reduction {
            word: chain[0].clone(),
            chain,
            refusal: None,
        }))?;
    }
    Ok(())
}

fn refuse(session: &mut Session, typed: &str) -> Result<()> {
    let dictionary = session.dictionary();
    let word = dictionary.normalize(typed);
    let refusal = refusal::find_or_refuse(&dictionary, &[typed]).err().unwrap_or_else(|| Refusal {
        reason: Reason::NotReducible,
        message: format!("{} has no reduction", excerpt(&word)),
        suggestions: Vec::new(),
    });
    answer(
        session,
        &Record::Reduction(Reduction { word, chain: Vec::new(), refusal: Some(refusal) }),
    )
}

fn summarize(reducible: &Reducible, ms: Option<f64>) -> output::Reducible {
    let words: Vec<&str> = reducible.words().collect();
    let groups: Vec<&[&str]> =
        words.chunk_by(|a, b| a.chars().count() == b.chars().count()).collect();
    let longest = groups.last().copied().unwrap_or_default();
    let row = |group: &&[&str]| LengthRow {
        length: group[0].chars().count(),
        words: group.len(),
        edges: None,
    };
    output::Reducible {
        count: words.len(),
        longest: owned(longest.to_vec()),
        chains: longest
            .iter()
            .filter_map(|word| reducible.chains(word).next())
            .map(owned)
            .collect(),
        by_length: groups.iter().map(row).collect(),
        ms,
    }
}
