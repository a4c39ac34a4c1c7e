//! Output for people to read.

use super::format::{Format, Rendered};
use super::look::Look;
use super::record::Record;

pub const TEXT: Format = Format {
    name: "text",
    render: |record, look| Some(render(record, look)),
    is_for_people: true,
    is_one_table: false,
};

pub(super) fn render(record: &dyn Record, look: Look) -> Rendered {
    let mut body = String::new();
    for line in record.text(look) {
        body += &look.fit_to_terminal(&line);
        body.push('\n');
    }
    Rendered { list: record.list(look), stands_apart: true, ..Rendered::body(body) }
}
