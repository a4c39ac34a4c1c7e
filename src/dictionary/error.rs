//! Why a word list was refused.

use super::note::Note;
use crate::monitor::Interrupted;
use crate::text::TextError;

/// Why a word list was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes could not be read as text.
    #[error(transparent)]
    Text(TextError),
    /// No word was left; holds the notes on what was skipped.
    #[error("it holds no words{}", .0.iter().map(|note| format!("; {note}")).collect::<String>())]
    Empty(Vec<Note>),
    /// The list fits no known form, or more than one; holds a line that shows it. Name a [`Format`](super::Format).
    #[error("its form is unclear: {0}")]
    Ambiguous(String),
    /// The list is JSON, but broken or not of a shape that holds words; holds the cause and the place.
    #[error("it is not a JSON word list: {0}")]
    Json(String),
    /// The reading was interrupted.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        match error {
            TextError::Interrupted(interrupted) => Self::Interrupted(interrupted),
            other => Self::Text(other),
        }
    }
}
