//! The pieces that text output is made of: colour, numbers, columns and wrapping.

use std::borrow::Cow;
use std::fmt::Display;
use std::io;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;
use wordladder::text::printable;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const CHANGED: Style = AnsiColor::Yellow.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

const FILE_WIDTH: usize = 80;
const MAX_WIDTH: usize = 120;

#[derive(Clone, Copy)]
pub struct Look {
    pub has_color: bool,
    pub width: usize,
}

impl Look {
    /// Output to a file has a fixed width, so that it is the same wherever it is made.
    pub fn new(has_color: bool) -> Self {
        let width = terminal_size::terminal_size_of(io::stdout())
            .map_or(FILE_WIDTH, |(width, _)| width.0.into());
        Self { has_color, width: width.min(MAX_WIDTH) }
    }

    /// Never true of output to a file.
    pub fn is_narrow(self) -> bool {
        self.width < FILE_WIDTH
    }

    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.has_color { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// The items after `label`, on as many lines as they need, with later lines indented to match.
    pub fn wrap<T: AsRef<str>>(
        self,
        label: &str,
        items: impl IntoIterator<Item = T>,
    ) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), label.to_owned(), label.width());
        for (index, item) in items.into_iter().enumerate() {
            let item = item.as_ref();
            if index > 0 && used + 1 + item.width() > self.width {
                lines.push(std::mem::replace(&mut line, " ".repeat(label.width())));
                used = label.width();
            } else if index > 0 {
                line.push(' ');
                used += 1;
            }
            line.push_str(item);
            used += item.width();
        }
        lines.push(line);
        lines
    }

    /// Wraps a line of prose. In a line of two columns, the second wraps on its own.
    pub fn wrap_prose(self, line: &str) -> Vec<String> {
        let line = printable(line);
        let (label, prose) = line.split_at(line.trim_end().rfind("  ").map_or(0, |gap| gap + 2));
        self.wrap(label, prose.split_whitespace())
    }
}

/// A word made safe for a terminal. One too long for any dictionary is cut.
pub fn shown(word: &str) -> Cow<'_, str> {
    match word.char_indices().nth(100) {
        Some((cut, _)) => Cow::Owned(format!("{}…", printable(&word[..cut]))),
        None => printable(word),
    }
}

pub fn quoted_if_needed(value: &str) -> String {
    if value.is_empty() || value.contains(' ') {
        format!("\"{}\"", printable(value))
    } else {
        printable(value).into_owned()
    }
}

pub fn joined_by_arrows(words: &[String]) -> String {
    words.iter().map(|word| shown(word)).collect::<Vec<_>>().join(" → ")
}

/// The spaces that bring `text` to `width` columns.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// Digits in groups of three.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        text.extend((index > 0 && (digits.len() - index).is_multiple_of(3)).then_some(','));
        text.push(digit);
    }
    text
}

/// `1 step`, `1,200 steps`, `2 queries`.
pub fn counted(number: impl Display, noun: &str) -> String {
    match (grouped(number), noun.strip_suffix('y')) {
        (one, _) if one == "1" => format!("1 {noun}"),
        (many, Some(stem)) => format!("{many} {stem}ies"),
        (many, None) => format!("{many} {noun}s"),
    }
}

pub fn millis(ms: f64) -> String {
    format!("{ms:.*} ms", if ms < 1.0 { 3 } else { 1 })
}

/// The end of a line that closes with a time, if times are shown.
pub fn closing_time(ms: Option<f64>, look: Look) -> String {
    ms.map_or(String::new(), |ms| format!(", {}", look.paint(FAINT, millis(ms))))
}
