//! The lines of a list that have something to read on them.

use super::fields::{DELIMITERS, is_separator};
use crate::text::{is_comment, numbered_lines, unquote};

/// A line with something to read on it.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub number: usize,
    /// The whole line: in a table split by tabs, a leading tab is an empty cell.
    pub line: &'a str,
    /// The line without the blanks and empty fields around it.
    pub content: &'a str,
}

impl Row<'_> {
    pub fn has_several_words(&self) -> bool {
        self.content.contains(is_separator) && unquote(self.content).contains(is_separator)
    }
}

/// Passes over blank lines and comments.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    numbered_lines(text).filter_map(|(number, line)| {
        let mut content = line.trim_matches(is_separator);
        while let Some(shorter) =
            content.strip_suffix("\"\"").filter(|rest| rest.ends_with(DELIMITERS))
        {
            content = shorter.trim_end_matches(is_separator);
        }
        (!content.is_empty() && !is_comment(content)).then_some(Row { number, line, content })
    })
}
