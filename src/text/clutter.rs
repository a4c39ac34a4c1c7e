//! What stands around the content of a line: blanks, comments and quotes.

/// Whether `c` is blank: white space, or an invisible mark that editors and joined files leave behind.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether `line` is a `#` comment, a Markdown fence from a paste, or the line in which Excel names its delimiter.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.starts_with('#')
        || line.starts_with("\"# ")
        || line.starts_with("```")
        || matches!(line, "sep=" | "sep=," | "sep=;")
}

/// Removes the [blanks](is_blank) and a pair of double quotes from around a field.
pub fn unquote(field: &str) -> &str {
    let field = field.trim_matches(is_blank);
    let quoted = |(open, close)| field.strip_prefix::<char>(open)?.strip_suffix::<char>(close);
    [('"', '"'), ('“', '”')]
        .into_iter()
        .find_map(quoted)
        .map_or(field, |inner| inner.trim_matches(is_blank))
}
