//! The graph's edges: as lines to compare with one's own, as a picture, or as the passes find them.

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use wordladder::{Cost, Graph, Move, WordId};

use super::passes;
use crate::cli::context::Context;
use crate::cli::output::look::Look;
use crate::cli::output::phrases::{grouped, shown};
use crate::cli::output::{List, Record, Row, dot};

const MAX_WORDS_EXPLAINED: usize = 200;
/// Past this, Graphviz takes minutes to draw a tangle.
const MAX_EDGES_LEGIBLE: usize = 2000;

/// Every edge of the graph, in alphabetical order
#[derive(Args, Debug)]
pub struct Arguments {
    /// Only the words of this many letters
    #[arg(long, value_name = "L")]
    length: Option<usize>,
    /// Print them as a Graphviz picture
    #[arg(long, conflicts_with = "explain")]
    dot: bool,
    /// Show how the two passes find them, on a small list
    #[arg(long)]
    explain: bool,
}

pub fn run(context: &mut Context, arguments: &Arguments) -> Result<()> {
    // Lines for `diff` and a picture have standard output to themselves.
    let is_bare =
        arguments.dot || (context.settings().appearance.format.is_for_people && !arguments.explain);
    let graph = if is_bare { context.graph_reported_aside()? } else { context.graph()? };
    let (dictionary, monitor) = (graph.dictionary(), context.monitor());
    let is_chosen = |word| {
        !graph.avoids(word)
            && arguments.length.is_none_or(|length| dictionary.length_of(word) == length)
    };
    let words = dictionary.ids().filter(|&word| is_chosen(word));
    if arguments.explain {
        return explain(context, &graph, words.collect());
    }
    let edges = graph.edges().filter(|&(from, to, _)| is_chosen(from) && is_chosen(to));
    if arguments.dot {
        return draw(context, &graph, words, edges);
    }
    for (from, to, cost) in edges {
        monitor.check()?;
        context.emit(&Edge {
            from: dictionary.word(from),
            to: dictionary.word(to),
            cost: cost.get(),
        })?;
    }
    Ok(())
}

fn explain(context: &mut Context, graph: &Graph, words: Vec<WordId>) -> Result<()> {
    if words.len() > MAX_WORDS_EXPLAINED {
        return context.fail(&format!(
            "--explain shows at most {MAX_WORDS_EXPLAINED} words, not {}; for the passes around one \
             word of any list, use neighbors WORD --explain",
            grouped(words.len())
        ));
    }
    let mut lengths: Vec<usize> =
        words.iter().map(|&word| graph.dictionary().length_of(word)).collect();
    lengths.dedup();
    passes::show_all(context, graph, &lengths)
}

const PICTURE_HEADER: &str = r#"graph words {
  node [shape=box, style=rounded, fontname="Helvetica"];
  edge [fontname="Helvetica", fontsize=10];
"#;

/// A change is a solid line, and any other move a dashed one. A cost of 1 goes without saying.
fn draw(
    context: &mut Context,
    graph: &Graph,
    words: impl Iterator<Item = WordId>,
    edges: impl Iterator<Item = (WordId, WordId, Cost)>,
) -> Result<()> {
    let (name, monitor) = (|word| dot::quoted(&graph.dictionary().word(word)), context.monitor());
    context.output.write_raw(PICTURE_HEADER.to_owned())?;
    for word in words {
        context.output.write_raw(format!("  {0} [label={0}];\n", name(word)))?;
    }
    let mut edge_count = 0;
    for (from, to, cost) in edges {
        monitor.check()?;
        let style = match graph.move_between(from, to) {
            Some(Move::Change { .. }) => "style=solid",
            _ => "style=dashed, color=blue",
        };
        let label = if cost.get() == 1 { String::new() } else { format!(", label=\"{cost}\"") };
        context.output.write_raw(format!(
            "  {} -- {} [{style}{label}];\n",
            name(from),
            name(to)
        ))?;
        edge_count += 1;
    }
    context.output.write_raw("}\n".to_owned())?;
    if edge_count > MAX_EDGES_LEGIBLE {
        let edges = grouped(edge_count);
        context
            .note(&format!("{edges} edges make a poor picture; try --length or a smaller list"))?;
    }
    Ok(())
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "edge")]
struct Edge {
    from: String,
    to: String,
    cost: u64,
}

impl Record for Edge {
    fn text(&self, _: Look) -> Vec<String> {
        vec![format!("{} {} {}", shown(&self.from), shown(&self.to), self.cost)]
    }

    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("edges"))
    }

    fn row(&self) -> Option<Row> {
        Some(Row::of(self, "from,to,cost"))
    }
}
