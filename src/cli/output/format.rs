//! What an output format must offer.

use wordladder::text::printable;

use super::look::Look;
use super::record::{List, Record};

#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub name: &'static str,
    /// `None` for a record that has no place in the format.
    pub(super) render: fn(&dyn Record, Look) -> Option<Rendered>,

    /// Whether it is prose and layout, in which nothing tells one type of record from another.
    pub is_for_people: bool,
    /// Whether rows of two kinds would spoil the output.
    pub is_one_table: bool,
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A record ready to be written.
#[derive(Default)]
pub struct Rendered {
    /// For standard output.
    pub(super) body: String,
    pub(super) list: Option<List>,
    /// Whether a blank line parts it from what came before, unless that was of the same list.
    pub(super) stands_apart: bool,
    /// For standard error.
    pub(super) aside: String,
}

impl Rendered {
    pub(super) fn body(body: String) -> Self {
        Self { body, ..Self::default() }
    }

    pub(super) fn aside(aside: String) -> Self {
        Self { aside, ..Self::default() }
    }
}

/// A message as it stands on standard error.
pub(super) fn remark(message: &str) -> String {
    format!("wordladder: {}\n", printable(message))
}
