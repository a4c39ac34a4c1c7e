//! Every cheapest ladder: their number, and a list or a picture of them.

use std::time::Instant;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde_json::value::RawValue;
use wordladder::{CheapestLadders, Graph};

use super::answer;
use super::ladder::Ends;
use super::refusal::{self, Refusal};
use crate::cli::context::Context;
use crate::cli::output::look::Look;
use crate::cli::output::phrases::{closing_time, counted, ends, grouped};
use crate::cli::output::{Record, dot};

/// Count the cheapest ladders, and list them
#[derive(Args, Debug)]
pub struct Arguments {
    #[command(flatten)]
    pub ends: Ends,
    /// List at most this many
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub limit: usize,
    /// Print all of them as one Graphviz picture
    #[arg(long)]
    pub dot: bool,
}

pub fn run(context: &mut Context, Arguments { ends, limit, dot }: &Arguments) -> Result<()> {
    if *dot {
        // A picture has standard output to itself.
        let graph = context.graph_reported_aside()?;
        let (count, ladders) = count(context, ends, 0)?;
        context.emit_aside(&count)?;
        return Ok(context.output.write_raw(picture(&count, ladders.as_ref(), &graph))?);
    }
    let (count, ladders) = count(context, ends, *limit)?;
    context.emit(&count)?;
    let listed = ladders.iter().flat_map(CheapestLadders::iter).take(*limit);
    answer::list(context, Instant::now(), listed.map(Ok))
}

fn count(
    context: &mut Context,
    Ends { from, to }: &Ends,
    limit: usize,
) -> Result<(Count, Option<CheapestLadders>)> {
    let (graph, dictionary, searcher) =
        (context.graph()?, context.dictionary(), context.searcher()?);
    let started = Instant::now();
    let found = refusal::find_or_refuse(&dictionary, &[from, to]).and_then(|ids| {
        searcher.cheapest_ladders(ids[0], ids[1]).map_err(|why| refusal::no_ladder(&graph, why))
    });
    let (ladders, refusal) = match found {
        Ok(ladders) => (Some(ladders), None),
        Err(refusal) => (None, Some(refusal)),
    };
    let digits = ladders.as_ref().map_or("0".to_owned(), CheapestLadders::count);
    let count = Count {
        from: dictionary.normalize(from),
        to: dictionary.normalize(to),
        cost: ladders.as_ref().map(|ladders| ladders.cost().get()),
        listed: digits.parse().map_or(limit, |count: usize| count.min(limit)),
        count: RawValue::from_string(digits)?,
        ms: context.millis_since(started),
        refusal,
    };
    Ok((count, ladders))
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "count")]
struct Count {
    from: String,
    to: String,
    cost: Option<u64>,
    /// Digits, written as a JSON number however many there are.
    count: Box<RawValue>,
    listed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<f64>,
    #[serde(flatten)]
    refusal: Option<Refusal>,
}

impl Record for Count {
    fn text(&self, look: Look) -> Vec<String> {
        let digits = self.count.get();
        let mut outcome = match &self.refusal {
            Some(refusal) => refusal.as_no_ladder(look),
            None => counted(digits, "cheapest ladder"),
        };
        if let Some(cost) = self.cost {
            outcome += &format!(" at cost {cost}");
        }
        if self.listed > 0 && digits != self.listed.to_string() {
            outcome += &format!(" (listing the first {})", grouped(self.listed));
        }
        let time = closing_time(self.ms, look);
        vec![format!("{}: {outcome}{time}", ends(&self.from, &self.to, look))]
    }

    fn failure(&self) -> Option<&str> {
        self.refusal.as_ref()?.failure()
    }
}

const PICTURE_HEADER: &str = r#"digraph ladders {
  rankdir=LR;
  node [shape=box, style=rounded, fontname="Helvetica"];
  edge [fontname="Helvetica", fontsize=10];
"#;

/// The ends are drawn even when no ladder joins them.
fn picture(count: &Count, ladders: Option<&CheapestLadders>, graph: &Graph) -> String {
    let mut picture = PICTURE_HEADER.to_owned();
    for end in [&count.from, &count.to] {
        picture += &dot::label(end);
        let end = dot::quoted(end);
        picture += &format!("  {end} [style=\"rounded,filled\", fillcolor=lightblue];\n");
    }
    for (from, to) in ladders.into_iter().flat_map(CheapestLadders::steps) {
        let cost = graph.step_cost(from, to).expect("a ladder follows edges");
        let [from, to] = [from, to].map(|word| graph.dictionary().word(word));
        picture += &dot::label(&to);
        let [from, to] = [from, to].map(|word| dot::quoted(&word));
        picture += &format!("  {from} -> {to} [label=\"{cost}\"];\n");
    }
    picture + "}\n"
}
