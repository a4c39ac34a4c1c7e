//! All the cheapest ladders as one Graphviz picture.

use wordladder::text::printable;
use wordladder::{CheapestLadders, Graph, WordId};

const HEADER: &str = "digraph ladders {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=\"Helvetica\"];\n  \
                      edge [fontname=\"Helvetica\", fontsize=10];\n";

/// `ends` are drawn even when no ladder joins them.
pub fn picture(ends: [&str; 2], ladders: Option<&CheapestLadders>, graph: &Graph) -> String {
    let name = |word: WordId| quoted(&graph.dictionary().word(word));
    let ends = ends.map(|word| {
        format!("  {} [style=\"rounded,filled\", fillcolor=lightblue];\n", quoted(word))
    });
    let steps = ladders.into_iter().flat_map(CheapestLadders::steps).filter_map(|(from, to)| {
        Some(format!(
            "  {} -> {} [label=\"{}\"];\n",
            name(from),
            name(to),
            graph.step_cost(from, to)?
        ))
    });
    [HEADER.to_owned()].into_iter().chain(ends).chain(steps).chain(["}\n".to_owned()]).collect()
}

/// In a label, Graphviz gives meaning to backslashes and to HTML entities.
fn quoted(word: &str) -> String {
    format!(
        "\"{}\"",
        printable(word).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    )
}
