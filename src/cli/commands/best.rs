//! The cheapest few ladders.

use std::time::Instant;

use anyhow::Result;
use clap::Args;

use super::answer::{self, Answer};
use super::ladder::Ends;
use super::parsers::from_one_to;
use super::refusal;
use crate::cli::context::Context;

/// The cheapest few ladders that repeat no word
#[derive(Args, Debug)]
pub struct Arguments {
    #[command(flatten)]
    pub ends: Ends,
    /// How many
    #[arg(short = 'k', value_name = "N", default_value_t = 5, value_parser = from_one_to(1_000_000))]
    pub count: usize,
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    let Ends { from, to } = &arguments.ends;
    // A searcher of its own lets the ladders be written as they are found.
    let mut searcher = context.searcher()?.clone();
    let (graph, monitor, started) = (context.graph()?, context.monitor(), Instant::now());
    let ladders = refusal::find_or_refuse(graph.dictionary(), &[from, to]).and_then(|ids| {
        searcher
            .best_ladders(ids[0], ids[1], arguments.count, &monitor)
            .map_err(|why| refusal::no_ladder(&graph, why))
    });
    match ladders {
        Ok(ladders) => answer::list(context, started, ladders.map(|ladder| Ok(ladder?))),
        Err(refusal) => {
            let ms = context.millis_since(started);
            context.emit(&Answer::refused(graph.dictionary(), [from, to], refusal, ms))
        }
    }
}
