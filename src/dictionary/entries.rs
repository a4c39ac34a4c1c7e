//! Where every form of list delivers its entries, to be filtered and normalised.

use unicode_normalization::char::is_combining_mark;

use super::normalize::{normalized_alone, push_normalized};
use super::note::{self, Note, NoteKind};
use super::spelling::MAX_WORD_LETTERS;
use crate::text::is_blank;

/// What the user asked to have dropped or folded.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cleaning {
    pub letters_only: bool,
    pub no_proper_nouns: bool,
    pub fold_accents: bool,
}

impl Cleaning {
    /// What `c` becomes, if an entry is neither skipped nor changed in another way for holding it.
    pub fn passes_through(self, c: char) -> Option<char> {
        let needs_a_look = is_blank(c)
            || c == char::REPLACEMENT_CHARACTER
            || (self.letters_only && !is_letter(c))
            || (self.no_proper_nouns && c.is_uppercase());
        normalized_alone(c, self.fold_accents).filter(|_| !needs_a_look)
    }

    fn objection_to(self, entry: &str) -> Option<NoteKind> {
        if entry.bytes().all(|byte| byte.is_ascii_lowercase()) {
            None
        } else if entry.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            Some(NoteKind::BadBytes)
        } else if entry.contains(is_blank) {
            Some(NoteKind::Phrase)
        } else if self.letters_only && !entry.chars().all(is_letter) {
            Some(NoteKind::NotLetters)
        } else if self.no_proper_nouns
            && entry.starts_with(char::is_uppercase)
            && entry.contains(char::is_lowercase)
        {
            Some(NoteKind::ProperNoun)
        } else {
            None
        }
    }
}

pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// The entries kept so far, as normalised text of one word a line, and notes on the others.
pub(super) struct Entries {
    cleaning: Cleaning,
    pub text: String,
    pub notes: Vec<Note>,
}

impl Entries {
    pub fn new(cleaning: Cleaning) -> Self {
        Self { cleaning, text: String::new(), notes: Vec::new() }
    }

    pub fn add(&mut self, line: Option<usize>, entry: &str) {
        if let Some(objection) = self.cleaning.objection_to(entry) {
            return self.note(objection, line, entry);
        }
        let start = self.text.len();
        push_normalized(&mut self.text, entry, self.cleaning.fold_accents);
        let word = &self.text[start..];
        if word.len() > MAX_WORD_LETTERS && word.chars().nth(MAX_WORD_LETTERS).is_some() {
            self.text.truncate(start);
            self.note(NoteKind::TooLong, line, entry);
        } else if !word.is_empty() {
            self.text.push('\n');
        }
    }

    pub fn note(&mut self, kind: NoteKind, line: Option<usize>, text: &str) {
        note::record(&mut self.notes, kind, line, text);
    }
}
