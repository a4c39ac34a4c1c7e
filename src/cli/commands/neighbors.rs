//! The words one move away.

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use wordladder::text::printable;

use super::passes;
use super::refusal::{self, Refusal};
use crate::cli::context::Context;
use crate::cli::output::look::{Look, STRONG};
use crate::cli::output::phrases::{counted, shown};
use crate::cli::output::{Record, Row};

/// The words one move away
#[derive(Args, Debug)]
pub struct Arguments {
    /// The word to start from
    word: String,
    /// Show how the two passes find them
    #[arg(long)]
    explain: bool,
}

pub fn run(context: &mut Context, Arguments { word: typed, explain }: &Arguments) -> Result<()> {
    let (graph, dictionary) = (context.graph()?, context.dictionary());
    let mut answer =
        Neighbors { word: dictionary.normalize(typed), neighbors: Vec::new(), refusal: None };
    match dictionary.find(typed) {
        None => answer.refusal = Some(refusal::unknown_words(&dictionary, &[typed])),
        Some(word) if graph.avoids(word) => answer.refusal = Some(Refusal::avoided(&answer.word)),
        Some(word) => {
            if *explain {
                passes::show_around(context, &graph, word)?;
            }
            for (other, cost) in graph.neighbors(word) {
                answer.neighbors.push(Neighbor { cost: cost.get(), word: dictionary.word(other) });
            }
            answer.neighbors.sort_unstable();
        }
    }
    context.emit(&answer)
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "neighbors")]
struct Neighbors {
    word: String,
    neighbors: Vec<Neighbor>,
    #[serde(flatten)]
    refusal: Option<Refusal>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Neighbor {
    cost: u64,
    word: String,
}

impl Record for Neighbors {
    fn text(&self, look: Look) -> Vec<String> {
        if let Some(refusal) = &self.refusal {
            return vec![printable(&refusal.message).into_owned()];
        }
        let word = look.paint(STRONG, shown(&self.word));
        let mut lines = vec![format!("{word}: {}", counted(self.neighbors.len(), "neighbor"))];
        for alike in self.neighbors.chunk_by(|a, b| a.cost == b.cost) {
            let words = alike.iter().map(|neighbor| shown(&neighbor.word));
            lines.extend(look.wrap(&format!("  cost {}  ", alike[0].cost), words));
        }
        lines
    }

    fn row(&self) -> Option<Row> {
        let costs: Vec<u64> = self.neighbors.iter().map(|neighbor| neighbor.cost).collect();
        Some(Row::of(self, "word,neighbors").with("costs", costs))
    }

    fn failure(&self) -> Option<&str> {
        self.refusal.as_ref()?.failure()
    }
}
