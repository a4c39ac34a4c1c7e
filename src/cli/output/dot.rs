//! Words in Graphviz's language.

use wordladder::text::printable;

/// In a label, Graphviz gives meaning to backslashes and to HTML entities.
pub fn quoted(word: &str) -> String {
    format!(
        "\"{}\"",
        printable(word).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    )
}
