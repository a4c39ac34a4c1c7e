//! One JSON object a line.

use std::fmt::Write;

use wordladder::text::is_unprintable;

use super::Record;

pub(super) fn line(record: &Record) -> String {
    let json = serde_json::to_string(record).expect("records have text keys only");
    if !json.contains(is_unprintable) {
        return json + "\n";
    }
    // JSON requires escapes below U+0020 only, but a terminal obeys other controls too.
    let mut safe = String::new();
    for c in json.chars() {
        if is_unprintable(c) {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe + "\n"
}
