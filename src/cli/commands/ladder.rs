//! One ladder, and many side by side.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use wordladder::{Dictionary, Graph, Interrupted, Ladder, Searcher};

use super::path::Path;
use super::refusal::{self, Refusal};
use super::search_steps;
use crate::cli::context::Context;
use crate::cli::output::look::Look;
use crate::cli::output::phrases::{closing_time, counted, ends};
use crate::cli::output::{List, Record, Renderer, Row};

/// The pairs that each thread answers before the answers are written. It bounds the memory and the wait.
const ROUND_PAIRS: usize = 512;
/// Fewer pairs than this are not worth another thread's searcher.
const PAIRS_A_THREAD: usize = 8;
const STEPS_EXPLAINED: usize = 20;

#[derive(Args, Debug)]
pub struct Ends {
    /// The first word
    pub from: String,
    /// The last word
    pub to: String,
}

/// The cheapest ladder between two words
#[derive(Args, Debug)]
pub struct Arguments {
    #[command(flatten)]
    pub ends: Ends,
    #[command(flatten)]
    pub extras: Extras,
}

// No doc comment here: clap would show it as the program's description.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// A stop on the way between the two words; give several in order
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    via: Vec<String>,
    /// Show the search between the two words step by step
    #[arg(long)]
    explain: bool,
    /// With --explain, show this many steps (20)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    limit: Option<u32>,
}

impl Extras {
    /// Takes in what was given ahead of the command's name.
    pub fn add_earlier(&mut self, earlier: Self) {
        self.via.splice(..0, earlier.via);
        self.explain |= earlier.explain;
        self.limit = self.limit.or(earlier.limit);
    }
}

pub fn run(context: &mut Context, Arguments { ends, extras }: &Arguments) -> Result<()> {
    let Extras { via, explain, limit } = extras;
    ensure!(*explain || limit.is_none(), "--limit goes with --explain");
    ensure!(!explain || via.is_empty(), "--explain shows one search, so it does not go with --via");
    if *explain {
        let graph = context.graph()?;
        let usable = |word| graph.dictionary().find(word).filter(|&word| !graph.avoids(word));
        if let (Some(from), Some(to)) = (usable(&ends.from), usable(&ends.to)) {
            search_steps::show(
                context,
                [from, to],
                limit.map_or(STEPS_EXPLAINED, |limit| limit as usize),
            )?;
        }
    }
    let renderer = context.output.renderer();
    let words: Vec<&str> =
        [&ends.from].into_iter().chain(via).chain([&ends.to]).map(String::as_str).collect();
    let answer = solve(context.searcher()?, &words, renderer);
    context.emit(&answer)
}

/// Answers the pairs on all threads, and writes the answers in order.
pub fn answer_pairs(context: &mut Context, pairs: &[(String, String)]) -> Result<()> {
    let (renderer, workers) = (context.output.renderer(), context.workers());
    for round in pairs.chunks(ROUND_PAIRS * workers.threads()) {
        let thread_count = workers.threads().min(round.len() / PAIRS_A_THREAD);
        let searchers = context.searchers()?.take(thread_count);
        let answers =
            workers.map_with(searchers, round.iter().collect(), |searcher, (from, to)| {
                workers.monitor().check()?;
                let answer = solve(searcher, &[from, to], renderer);
                Ok::<_, Interrupted>((renderer.render(&answer), answer.failure().is_some()))
            });
        for answer in answers {
            let (rendered, has_failed) = answer?;
            if has_failed {
                context.count_failure();
            }
            context.output.write(rendered)?;
        }
        context.output.flush()?;
    }
    Ok(())
}

/// `words` are the two ends with any stops between them. The time is that of the look-up, search and ladder.
fn solve(searcher: &mut Searcher, words: &[&str], renderer: Renderer) -> Answer {
    let started = Instant::now();
    let last = words.len() - 1;
    let found = refusal::find_all(searcher.graph().dictionary(), words)
        .map(|ids| searcher.ladder_via(ids[0], &ids[1..last], ids[last]));
    let ms = renderer.millis(started.elapsed());

    let (graph, dictionary) = (searcher.graph(), searcher.graph().dictionary());
    let refusal = match found {
        Ok(Ok(ladder)) => return Answer::found(&ladder, graph, ms),
        Ok(Err(why)) => refusal::no_ladder(graph, why),
        Err(unknown) => refusal::unknown_words(dictionary, &unknown),
    };
    Answer::refused(dictionary, [words[0], words[last]], refusal, ms)
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "ladder")]
pub struct Answer {
    from: String,
    to: String,
    cost: Option<u64>,
    path: Path,
    step_costs: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<f64>,
    #[serde(flatten)]
    refusal: Option<Refusal>,
}

impl Answer {
    pub fn found(ladder: &Ladder, graph: &Graph, ms: Option<f64>) -> Self {
        Self {
            from: graph.dictionary().word(ladder.start()),
            to: graph.dictionary().word(ladder.end()),
            cost: Some(ladder.cost().get()),
            path: Path::of(ladder, graph),
            step_costs: ladder.step_costs().iter().map(|cost| cost.get()).collect(),
            ms,
            refusal: None,
        }
    }

    pub fn refused(
        dictionary: &Dictionary,
        ends: [&str; 2],
        refusal: Refusal,
        ms: Option<f64>,
    ) -> Self {
        let [from, to] = ends.map(|word| dictionary.normalize(word));
        Self {
            from,
            to,
            cost: None,
            path: Path::default(),
            step_costs: Vec::new(),
            ms,
            refusal: Some(refusal),
        }
    }

    fn outcome(&self, look: Look) -> String {
        let outcome = match &self.refusal {
            Some(refusal) => refusal.as_no_ladder(look),
            None => {
                let cost: u64 = self.step_costs.iter().sum();
                format!("cost {cost}, {}", counted(self.step_costs.len(), "step"))
            }
        };
        outcome + &closing_time(self.ms, look)
    }
}

impl Record for Answer {
    fn text(&self, look: Look) -> Vec<String> {
        let mut lines = self.path.step_by_step(&self.step_costs, look);
        lines.push(format!("{}: {}", ends(&self.from, &self.to, look), self.outcome(look)));
        lines
    }

    fn row(&self) -> Option<Row> {
        let reason = self.refusal.as_ref().map(|refusal| refusal.reason);
        Some(Row::of(self, "from,to,cost,path,step_costs,ms").with("reason", reason))
    }

    fn failure(&self) -> Option<&str> {
        self.refusal.as_ref()?.failure()
    }
}

/// One of several ladders, which takes one line.
#[derive(Serialize)]
struct Listed(Answer);

impl Record for Listed {
    fn text(&self, look: Look) -> Vec<String> {
        vec![format!("{}: {}", self.0.path.on_one_line(look), self.0.outcome(look))]
    }

    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("ladders"))
    }

    fn row(&self) -> Option<Row> {
        self.0.row()
    }
}

/// Writes each ladder with the time that it took to find after the one before.
pub fn list(
    context: &mut Context,
    mut since: Instant,
    ladders: impl Iterator<Item = Result<Ladder>>,
) -> Result<()> {
    let (graph, monitor) = (context.graph()?, context.monitor());
    for ladder in ladders {
        monitor.check()?;
        let ms = context.millis_since(since);
        context.emit(&Listed(Answer::found(&ladder?, &graph, ms)))?;
        since = Instant::now();
    }
    Ok(())
}
