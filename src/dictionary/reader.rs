//! From a file, a stream or a built-in list to a [`Dictionary`].

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::entries::{Cleaning, Entries};
use super::error::ReadError;
use super::format::Format;
use super::forms;
use super::loader::{self, PackedWords};
use super::note::{Note, NoteKind};
use super::words::Dictionary;
use crate::monitor::Interrupted;
use crate::text::{self, Encoding, TextError, Unpacked};
use crate::workers::Workers;

/// A word list that is built into the library. Both come from SCOWL and use the letters a to z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuiltIn {
    /// About 115,000 words, in American and British spellings.
    English,
    /// About 40,000 everyday words, all of them in `English` too.
    Common,
}

impl BuiltIn {
    fn text(self) -> &'static str {
        match self {
            Self::English => include_str!("../../dicts/english.txt"),
            Self::Common => include_str!("../../dicts/common.txt"),
        }
    }
}

/// Reads word lists as people save them. By default it detects the encoding and the form, and keeps every entry.
///
/// Each method that reads gives the words, and a [`Note`] for each kind of thing it skipped or guessed.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    format: Option<Format>,
    encoding: Option<Encoding>,
    cleaning: Cleaning,
    workers: Workers,
}

impl Reader {
    /// A reader with the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Overrules the detection of the list's form.
    pub fn format(self, format: Option<Format>) -> Self {
        Self { format, ..self }
    }

    /// Overrules the detection of the encoding. A byte-order mark still wins.
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Drops entries that hold anything but letters.
    pub fn letters_only(self, letters_only: bool) -> Self {
        Self { cleaning: Cleaning { letters_only, ..self.cleaning }, ..self }
    }

    /// Drops entries that start with a capital and have lower case after it.
    pub fn no_proper_nouns(self, no_proper_nouns: bool) -> Self {
        Self { cleaning: Cleaning { no_proper_nouns, ..self.cleaning }, ..self }
    }

    /// Reads é as e, in the list and in every word looked up in it.
    pub fn fold_accents(self, fold_accents: bool) -> Self {
        Self { cleaning: Cleaning { fold_accents, ..self.cleaning }, ..self }
    }

    /// Sets the threads to use, and the monitor that can interrupt them.
    pub fn workers(self, workers: Workers) -> Self {
        Self { workers, ..self }
    }

    /// Reads a file, which may be a pipe.
    pub fn read_file(&self, path: impl AsRef<Path>) -> Result<(Dictionary, Vec<Note>), ReadError> {
        let file = File::open(&path).map_err(TextError::Io)?;
        let size = file
            .metadata()
            .map_or(0, |metadata| usize::try_from(metadata.len()).unwrap_or(usize::MAX));
        let name = path.as_ref().to_string_lossy().to_lowercase();
        self.read_stream(file, size, name.trim_end_matches(".gz").ends_with(".csv"))
    }

    /// Reads a stream to its end.
    pub fn read(&self, stream: impl Read) -> Result<(Dictionary, Vec<Note>), ReadError> {
        self.read_stream(stream, 0, false)
    }

    /// Reads a built-in list just as it would a file, except that its form and encoding are known.
    pub fn read_built_in(&self, list: BuiltIn) -> Result<(Dictionary, Vec<Note>), ReadError> {
        let (packed, notes) =
            self.pack(list.text(), Some(Format::Lines), false, Entries::new(self.cleaning))?;
        Ok((self.group(packed), notes))
    }

    fn read_stream(
        &self,
        stream: impl Read,
        size: usize,
        is_csv: bool,
    ) -> Result<(Dictionary, Vec<Note>), ReadError> {
        // The block frees the text before the groups are made, which lowers the peak of memory.
        let (packed, notes) = {
            let bytes = Unpacked::read(stream, size, self.encoding, self.workers.monitor())?;
            let decoded = bytes.decode()?;
            let text = decoded.text;
            let mut entries = Entries::new(self.cleaning);
            if decoded.guessed_windows_1252
                && let Some((number, line)) =
                    text::numbered_lines(&text).find(|(_, line)| !line.is_ascii())
            {
                entries.note(NoteKind::GuessedEncoding, Some(number), line);
            }
            self.pack(&text, self.format, is_csv, entries)?
        };
        let dictionary = self.group(packed);
        if dictionary.is_empty() { Err(ReadError::Empty(notes)) } else { Ok((dictionary, notes)) }
    }

    fn pack(
        &self,
        text: &str,
        format: Option<Format>,
        is_csv: bool,
        mut entries: Entries,
    ) -> Result<(PackedWords, Vec<Note>), ReadError> {
        // Text without one character that could separate, quote or combine can only be a word a line.
        if !is_csv
            && !forms::has_underlined_heading(text)
            && matches!(format, None | Some(Format::Lines))
        {
            let read_as = |c| self.cleaning.passes_through(c).filter(|_| !forms::may_be_syntax(c));
            if let Some(packed) = loader::pack(text, read_as, &self.workers)? {
                return Ok((packed, entries.notes));
            }
        }
        forms::extract(text, format, is_csv, &mut entries, self.workers.monitor())?;
        Ok((self.pack_cleaned(&entries)?, entries.notes))
    }

    fn pack_cleaned(&self, entries: &Entries) -> Result<PackedWords, Interrupted> {
        Ok(loader::pack(&entries.text, Some, &self.workers)?
            .expect("overlong entries were skipped"))
    }

    fn group(&self, packed: PackedWords) -> Dictionary {
        packed.group_by_length(self.cleaning.fold_accents, &self.workers)
    }
}

impl Dictionary {
    /// A dictionary of these words. As in a file, empty entries, phrases and overlong entries are left out.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let reader = Reader::new();
        let mut entries = Entries::new(reader.cleaning);
        for word in words {
            entries.add(None, word.as_ref().trim_matches(text::is_blank));
        }
        reader
            .group(reader.pack_cleaned(&entries).expect("nobody else holds a new reader's monitor"))
    }
}
