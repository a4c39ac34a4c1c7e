//! The forms that a word list may have, and their names.

use std::fmt;

/// How the words of a list are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One entry a line. Lines of several words are skipped.
    Lines,
    /// A table, whose first column that is not numbers holds the words.
    FirstColumn,
    /// Many words a line.
    AllWords,
    /// A Hunspell `.dic` file, read as its stems.
    Hunspell,
    /// A JSON array of words or of objects with a `word` key, an object keyed by word, or an object
    /// holding one such array.
    Json,
    /// A word at the start of each line, with marks, counts, tags or a definition after it.
    FirstWord,
    /// Quoted words in the arrays of a program's source code.
    Source,
}

impl Format {
    /// Every form. Each displays as its name.
    pub const ALL: &[Self] = &[
        Self::Lines,
        Self::FirstWord,
        Self::FirstColumn,
        Self::AllWords,
        Self::Hunspell,
        Self::Json,
        Self::Source,
    ];
}

/// The name that users know the form by, such as `first-column`.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lines => "lines",
            Self::FirstColumn => "first-column",
            Self::AllWords => "all-words",
            Self::Hunspell => "hunspell",
            Self::Json => "json",
            Self::FirstWord => "first-word",
            Self::Source => "source",
        })
    }
}
