//! The hardest pair.

use std::time::Instant;

use anyhow::Result;
use clap::Args;

use super::answer::Answer;
use crate::cli::context::Context;

/// The pair whose cheapest ladder costs most
#[derive(Args, Debug)]
pub struct Arguments {
    /// Both ends have this many letters
    #[arg(long, value_name = "L")]
    length: Option<usize>,
}

pub fn run(context: &mut Context, &Arguments { length }: &Arguments) -> Result<()> {
    let (monitor, searcher) = (context.monitor(), context.searcher()?);
    let started = Instant::now();
    let Some(ladder) = searcher.hardest(length, &monitor)? else {
        let words =
            length.map_or("words".to_owned(), |length| format!("words of {length} letters"));
        return context.fail(&format!("no two {words} are joined by a ladder"));
    };
    let answer = Answer::found(&ladder, context, context.millis_since(started))?;
    context.emit(&answer)
}
