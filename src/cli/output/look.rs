//! Colour and width: how text is painted and wrapped.

use std::borrow::Cow;
use std::fmt::Display;
use std::io;

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;
use wordladder::text::printable;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const CHANGED: Style = AnsiColor::Yellow.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Output to a file has a fixed width, so that it is the same wherever it is made.
const FILE_WIDTH: usize = 80;
const MAX_WIDTH: usize = 120;

#[derive(Clone, Copy)]
pub struct Look {
    pub has_color: bool,
    terminal_width: Option<usize>,
}

impl Look {
    pub(super) fn of_standard_output(has_color: bool) -> Self {
        let size = terminal_size::terminal_size_of(io::stdout());
        Self { has_color, terminal_width: size.map(|(width, _)| width.0.into()) }
    }

    pub(super) fn of_standard_error() -> Self {
        let size = terminal_size::terminal_size_of(io::stderr());
        Self { has_color: false, terminal_width: size.map(|(width, _)| width.0.into()) }
    }

    /// The columns to lay text out in.
    pub fn width(self) -> usize {
        self.terminal_width.map_or(FILE_WIDTH, |width| width.min(MAX_WIDTH))
    }

    /// Never true of output to a file.
    pub fn is_narrow(self) -> bool {
        self.width() < FILE_WIDTH
    }

    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.has_color { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// The items after `label`, on as many lines as they need, with later lines indented to match.
    pub fn wrap(
        self,
        label: &str,
        items: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Vec<String> {
        let (mut lines, mut line) = (Vec::new(), label.to_owned());
        for (index, item) in items.into_iter().enumerate() {
            let item = item.as_ref();
            if index > 0 && visible_width(&line) + 1 + visible_width(item) > self.width() {
                lines.push(line);
                line = " ".repeat(visible_width(label));
            } else if index > 0 {
                line.push(' ');
            }
            line.push_str(item);
        }
        lines.push(line);
        lines
    }

    /// Wraps a line of prose. In a line of two columns the second wraps on its own, if it has room.
    pub fn wrap_prose(self, line: &str) -> Vec<String> {
        const NARROWEST_COLUMN: usize = 20;
        let line = printable(line);
        let (label, prose) = line.split_at(line.trim_end().rfind("  ").map_or(0, |gap| gap + 2));
        if label.trim().is_empty() || label.width() + NARROWEST_COLUMN <= self.width() {
            return self.wrap(label, prose.split_whitespace());
        }
        [vec![label.trim_end().to_owned()], self.wrap("    ", prose.split_whitespace())].concat()
    }

    /// Breaks a line between words where a terminal would break it inside one. A file keeps it whole.
    pub(super) fn fit_to_terminal(self, line: &str) -> Cow<'_, str> {
        let Some(width) = self.terminal_width.filter(|&width| line.len() > width) else {
            return Cow::Borrowed(line);
        };
        let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
        let options = Options::new(width)
            .subsequent_indent(&indent)
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation);
        Cow::Owned(textwrap::fill(line, options))
    }
}

/// The columns that `text` takes, colour codes aside.
pub fn visible_width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// `text`, and the spaces that bring it to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(visible_width(text))))
}
