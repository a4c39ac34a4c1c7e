//! The newspaper form: a ladder with its rungs, and some of their letters, given.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use wordladder::puzzle::{FillIn, FillInError, Rung};

use super::answer::{self, Answer};
use super::parsers::from_one_to;
use super::refusal::{self, Reason, Refusal};
use crate::cli::context::Context;
use crate::cli::output::phrases::counted;

const MAX_STEPS: usize = 200;

/// Ladders with given rungs: cold ____ c__d ____ warm
#[derive(Args, Debug)]
pub struct Arguments {
    /// Every rung, with _ or ? for any one letter
    #[arg(value_name = "RUNG", required = true, num_args = 2..=MAX_STEPS + 1)]
    rungs: Vec<String>,
    /// With only the two ends given, the number of steps between them
    #[arg(long, value_name = "N", value_parser = from_one_to(MAX_STEPS as u64))]
    steps: Option<usize>,
    /// List at most this many
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = from_one_to(1_000_000))]
    limit: usize,
}

pub fn run(
    context: &mut Context,
    Arguments { rungs: typed, steps, limit }: &Arguments,
) -> Result<()> {
    let mut rungs: Vec<Rung> = typed.iter().cloned().map(Rung::Pattern).collect();
    if let Some(steps) = steps {
        ensure!(typed.len() == 2, "--steps goes with two ends and no other rungs");
        rungs.splice(1..1, vec![Rung::Open; steps - 1]);
    }
    let (graph, started) = (context.graph()?, Instant::now());
    let refuse = |context: &mut Context, refusal| {
        let ends = [typed[0].as_str(), &typed[typed.len() - 1]];
        context.emit(&Answer::refused(
            graph.dictionary(),
            ends,
            refusal,
            context.millis_since(started),
        ))
    };
    let whole_words: Vec<&str> =
        typed.iter().filter(|rung| !rung.contains(['_', '?'])).map(String::as_str).collect();
    let given = match refusal::find_or_refuse(graph.dictionary(), &whole_words) {
        Ok(given) => given,
        Err(refusal) => return refuse(context, refusal),
    };
    if let Some(&word) = given.iter().find(|&&word| graph.avoids(word)) {
        return refuse(context, Refusal::avoided(&graph.dictionary().word(word)));
    }

    let mut ladders = FillIn::new(&graph, &rungs, &context.monitor())?.peekable();
    match ladders.peek() {
        None => {
            let message = format!(
                "none of {} fits these rungs without repeating a word",
                counted(rungs.len() - 1, "step")
            );
            return refuse(context, Refusal::new(Reason::NoFit, message));
        }
        Some(Err(FillInError::GaveUp)) => {
            return context.fail("a long search found no ladder with these rungs");
        }
        Some(_) => {}
    }
    answer::list(context, started, ladders.by_ref().take(*limit).map(|ladder| Ok(ladder?)))?;
    match ladders.next() {
        Some(Ok(_)) => context
            .note(&format!("stopped after {}; --limit prints more", counted(limit, "ladder"))),
        _ => Ok(()),
    }
}
