//! One JSON object a line.

use wordladder::text::is_unprintable;

use super::format::{Format, Rendered};

pub const JSON: Format = Format {
    name: "json",
    render: |record, _| Some(Rendered::body(safe_for_terminal(record.to_json()) + "\n")),
    is_for_people: false,
    is_one_table: false,
};

/// JSON requires escapes below U+0020 only, but a terminal obeys other controls too.
fn safe_for_terminal(json: String) -> String {
    if !json.contains(is_unprintable) {
        return json;
    }
    let mut safe = String::new();
    for c in json.chars() {
        if is_unprintable(c) {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}
