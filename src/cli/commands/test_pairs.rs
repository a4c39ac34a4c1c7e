//! Pairs to assign, chosen to catch faulty programs.

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use wordladder::grading::{Corner, ProgramFault, TestPair, test_pairs};

use super::parsers::from_one_to;
use crate::cli::context::Context;
use crate::cli::output::look::Look;
use crate::cli::output::phrases::{counted, shown};
use crate::cli::output::{List, Record, Row};

/// Pairs to assign that catch faulty programs
#[derive(Args, Debug)]
pub struct Arguments {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = from_one_to(1000))]
    count: usize,
    /// The same seed gives the same pairs; one is drawn and printed if none is given
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    let seed = Context::seed(arguments.seed);
    // As text, standard output is a file of queries, ready to hand out.
    if context.settings().appearance.format.is_for_people {
        context.graph_reported_aside()?;
        context.emit_aside(&seed)?;
    } else {
        context.graph()?;
        context.emit(&seed)?;
    }
    let (searcher, dictionary) = (context.puzzle_searcher()?, context.dictionary());
    context.output.show_activity("trying pairs");
    let pairs = test_pairs(searcher, arguments.count, seed.seed, &context.monitor())?;
    ensure!(!pairs.is_empty(), "the dictionary has no word that a pair could be made of");
    for pair in &pairs {
        let faults = pair.faults.iter().map(ProgramFault::to_string);
        context.emit(&Pair {
            from: dictionary.word(pair.from),
            to: dictionary.word(pair.to),
            cost: pair.cost.map(|cost| cost.get()),
            exposes: faults.chain(pair.corners.iter().map(Corner::to_string)).collect(),
        })?;
    }
    for shortfall in shortfalls(&pairs, arguments.count) {
        context.note(&shortfall)?;
    }
    Ok(())
}

fn shortfalls(pairs: &[TestPair], wanted: usize) -> Vec<String> {
    let (mut never, mut once, mut alike) = (Vec::new(), Vec::new(), Vec::new());
    let exposing = |fault| pairs.iter().map(move |pair| pair.faults.contains(fault));
    for (index, fault) in ProgramFault::ALL.iter().enumerate() {
        match exposing(fault).filter(|&exposes| exposes).count() {
            0 => {
                never.push(fault.to_string());
                continue;
            }
            1 => once.push(fault.to_string()),
            _ => {}
        }
        // Charging the shorter length shows in the cost, whichever pairs expose it.
        let shows_alike = |other: &&'static ProgramFault| {
            **other != ProgramFault::ShorterLength && exposing(other).eq(exposing(fault))
        };
        if *fault != ProgramFault::ShorterLength
            && let Some(twin) = ProgramFault::ALL[..index].iter().find(shows_alike)
        {
            alike.push(format!("{twin} and {fault}"));
        }
    }
    let is_covered = |corner: &&Corner| pairs.iter().any(|pair| pair.corners.contains(corner));
    never.extend(Corner::ALL.iter().filter(|corner| !is_covered(corner)).map(Corner::to_string));

    let mut notes = Vec::new();
    if pairs.len() < wanted {
        notes.push(format!("found only {}", counted(pairs.len(), "pair")));
    }
    for (lack, names) in [
        ("found no pair for", never),
        ("found only one pair for", once),
        ("found no pair that tells apart", alike),
    ] {
        if !names.is_empty() {
            notes.push(format!("{lack} {}", names.join(", ")));
        }
    }
    notes
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "test-pair")]
struct Pair {
    from: String,
    to: String,
    cost: Option<u64>,
    exposes: Vec<String>,
}

impl Record for Pair {
    fn text(&self, _: Look) -> Vec<String> {
        vec![format!("{} {}", shown(&self.from), shown(&self.to))]
    }

    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("test-pairs"))
    }

    fn row(&self) -> Option<Row> {
        Some(Row::of(self, "from,to,cost,exposes"))
    }
}
