//! Word reductions.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use wordladder::reduction::Reducible;
use wordladder::text::excerpt;

use super::chart::{LengthRow, chart};
use super::parsers::from_one_to;
use super::refusal::{self, Reason, Refusal};
use crate::cli::context::Context;
use crate::cli::output::look::{Look, STRONG};
use crate::cli::output::phrases::{closing_time, counted, joined_by_arrows};
use crate::cli::output::{List, Record, Row};
use crate::cli::queries;

/// Delete one letter at a time, each result a word
#[derive(Args, Debug)]
pub struct Arguments {
    /// The word to reduce; without one, the whole dictionary is summed up
    pub word: Option<String>,
    /// Print every distinct chain
    #[arg(long, requires = "word")]
    pub all: bool,
    /// With --all, print at most this many
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "all")]
    #[arg(value_parser = from_one_to(u32::MAX.into()))]
    pub limit: usize,
    /// Also print every reducible word with its chain
    #[arg(long, conflicts_with = "word")]
    pub list: bool,
    /// The letters that end a chain
    #[arg(long, value_name = "LETTERS", default_value = "ai")]
    pub ends: String,
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    let (dictionary, workers) = (context.dictionary(), context.workers());
    let mut ends = dictionary.normalize(&queries::words(&arguments.ends).concat());
    ensure!(!ends.is_empty(), "--ends needs at least one letter");
    // An ending letter counts whether or not the list has it, so it must be avoided by name.
    let (avoided, allowed) = (context.avoided(), context.allowed_dictionary()?);
    let is_avoided = |letter: String| {
        avoided.has_unlisted(&letter)
            || (dictionary.find(&letter).is_some() && allowed.find(&letter).is_none())
    };
    ends.retain(|letter| !is_avoided(letter.to_string()));

    let word = arguments.word.as_ref().map(|word| dictionary.normalize(word));
    let max_length = word.as_ref().map_or(usize::MAX, |word| word.chars().count());
    let started = Instant::now();
    let reducible = context.allowed_words()?.reducible(&ends, max_length, &workers)?;
    let Some(word) = word else { return sum_up(context, &reducible, arguments.list, started) };

    let mut chains = reducible.chains(&word).peekable();
    if chains.peek().is_none() {
        return refuse(context, word);
    }
    write_chains(context, chains.by_ref().take(if arguments.all { arguments.limit } else { 1 }))?;
    if arguments.all && chains.next().is_some() {
        let printed = counted(arguments.limit, "chain");
        context.note(&format!("stopped after {printed}; --limit prints more"))?;
    }
    Ok(())
}

fn sum_up(
    context: &mut Context,
    reducible: &Reducible,
    lists_words: bool,
    started: Instant,
) -> Result<()> {
    let overview = Overview::of(reducible, context.millis_since(started));
    if !lists_words {
        return context.emit(&overview);
    }
    if context.settings().appearance.format.is_one_table {
        context.emit_aside(&overview)?;
    } else {
        context.emit(&overview)?;
    }
    write_chains(context, reducible.words().filter_map(|word| reducible.chains(word).next()))
}

fn write_chains<'a>(
    context: &mut Context,
    chains: impl Iterator<Item = Vec<&'a str>>,
) -> Result<()> {
    let monitor = context.monitor();
    for chain in chains.map(owned) {
        monitor.check()?;
        context.emit(&Reduction { word: chain[0].clone(), chain, refusal: None })?;
    }
    Ok(())
}

fn refuse(context: &mut Context, word: String) -> Result<()> {
    let dictionary = context.dictionary();
    let refusal = if dictionary.find(&word).is_none() {
        refusal::unknown_words(&dictionary, &[&word])
    } else if context.allowed_dictionary()?.find(&word).is_none() {
        Refusal::avoided(&word)
    } else {
        Refusal::new(Reason::NotReducible, format!("{} has no reduction", excerpt(&word)))
    };
    context.emit(&Reduction { word, chain: Vec::new(), refusal: Some(refusal) })
}

fn owned(chain: Vec<&str>) -> Vec<String> {
    chain.into_iter().map(str::to_owned).collect()
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "reduction")]
struct Reduction {
    word: String,
    chain: Vec<String>,
    #[serde(flatten)]
    refusal: Option<Refusal>,
}

impl Record for Reduction {
    fn text(&self, look: Look) -> Vec<String> {
        match &self.refusal {
            Some(refusal) => look.wrap_prose(&refusal.message),
            None => vec![joined_by_arrows(&self.chain)],
        }
    }

    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("chains"))
    }

    fn row(&self) -> Option<Row> {
        Some(Row::of(self, "word,chain"))
    }

    fn failure(&self) -> Option<&str> {
        self.refusal.as_ref()?.failure()
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "reducible")]
struct Overview {
    count: usize,
    longest: Vec<String>,
    /// One for each of the longest.
    chains: Vec<Vec<String>>,
    by_length: Vec<LengthRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<f64>,
}

impl Overview {
    fn of(reducible: &Reducible, ms: Option<f64>) -> Self {
        let words: Vec<&str> = reducible.words().collect();
        let (mut by_length, mut longest) = (Vec::new(), &[][..]);
        for group in words.chunk_by(|a, b| a.chars().count() == b.chars().count()) {
            by_length.push(LengthRow {
                length: group[0].chars().count(),
                words: group.len(),
                edges: None,
            });
            longest = group;
        }
        let chains =
            longest.iter().filter_map(|word| reducible.chains(word).next()).map(owned).collect();
        Self { count: words.len(), longest: owned(longest.to_vec()), chains, by_length, ms }
    }
}

impl Record for Overview {
    fn text(&self, look: Look) -> Vec<String> {
        let total = look.paint(STRONG, counted(self.count, "reducible word"));
        let mut lines = vec![total + &closing_time(self.ms, look), String::new()];
        lines.extend(chart(&self.by_length, look));
        lines.extend([String::new(), "longest:".to_owned()]);
        lines.extend(self.chains.iter().map(|chain| format!("  {}", joined_by_arrows(chain))));
        lines
    }

    fn row(&self) -> Option<Row> {
        Some(Row::of(self, "count,longest"))
    }
}
