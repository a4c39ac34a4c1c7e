//! Words in Graphviz's language.

use wordladder::text::printable;

/// In a label, Graphviz gives meaning to backslashes and to HTML entities.
pub fn quoted(word: &str) -> String {
    format!(
        "\"{}\"",
        printable(word).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    )
}

/// The statement that a word needs to be drawn as itself, if any. Graphviz keeps the names that start
/// with `%` for its own nodes.
pub fn label(word: &str) -> String {
    if word.starts_with('%') {
        format!("  {0} [label={0}];\n", quoted(word))
    } else {
        String::new()
    }
}
