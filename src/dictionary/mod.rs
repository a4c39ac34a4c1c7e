//! Text to words: the forms a list is saved in, normalising, and words grouped by length.

mod alphabet;
mod entries;
mod forms;
mod group;
mod loader;
mod normalize;
mod note;
mod reader;
mod spelling;
mod suggest;

use std::cmp::Ordering;
use std::sync::Arc;

use indexmap::IndexMap;

pub(crate) use alphabet::{Alphabet, Letter};
pub(crate) use entries::is_letter;
pub use forms::Format;
pub(crate) use group::{Group, Spellings, with_words};
pub use note::{Note, NoteKind};
pub use reader::{BuiltIn, ReadError, Reader};
pub(crate) use spelling::Spelling;

/// Longer entries are skipped.
pub(crate) const MAX_WORD_LETTERS: usize = 100;

/// A word of one [`Dictionary`]. Ids run from the shortest words to the longest, alphabetically within a length.
///
/// An id means nothing to another dictionary: using it there gives some other word, or a panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(u32);

impl WordId {
    /// A number below [`Dictionary::len`], for keeping something per word in a vector.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

/// An immutable set of words in lower case and Unicode NFC. Clones share the words, so cloning is cheap.
#[derive(Clone, Debug)]
pub struct Dictionary {
    words: Arc<Words>,
    folds_accents: bool,
}

#[derive(Debug)]
struct Words {
    alphabet: Alphabet,
    /// Keyed by length in letters, shortest first.
    groups: IndexMap<usize, Group>,
}

impl Dictionary {
    /// A dictionary of these words. As in a file, empty entries, phrases and overlong entries are left out.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Reader::new().read_words(words)
    }

    fn from_groups(alphabet: Alphabet, groups: IndexMap<usize, Group>) -> Self {
        Self { words: Arc::new(Words { alphabet, groups }), folds_accents: false }
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.words.groups.last().map_or(0, |(_, group)| group.indices().end)
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.words.groups.is_empty()
    }

    /// Every word, in the order of the ids.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = WordId> + use<> {
        (0..self.len()).map(WordId::from_index)
    }

    /// The lengths that occur, in letters, ascending.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.words.groups.keys().copied()
    }

    /// The words of `length` letters, alphabetically.
    pub fn ids_of_length(&self, length: usize) -> impl ExactSizeIterator<Item = WordId> + use<> {
        self.group(length).map_or(0..0, Group::indices).map(WordId::from_index)
    }

    /// Brings `typed` into the form that this dictionary's entries were given.
    pub fn normalize(&self, typed: &str) -> String {
        normalize::normalized(typed, self.folds_accents)
    }

    /// Looks a word up, [normalised](Self::normalize). O(log n).
    pub fn find(&self, typed: &str) -> Option<WordId> {
        self.find_exact(self.normalize(typed).chars())
    }

    /// The text of a word.
    pub fn word(&self, id: WordId) -> String {
        self.characters(id).collect()
    }

    /// The length of a word in letters.
    pub fn length_of(&self, id: WordId) -> usize {
        self.group_of(id).layout.length
    }

    /// The words that start with `prefix`, shortest first.
    pub fn starting_with(&self, prefix: &str) -> impl Iterator<Item = WordId> + use<'_> {
        let prefix: Option<Vec<Letter>> =
            self.normalize(prefix).chars().map(|c| self.alphabet().letter(c)).collect();
        let highest = (self.alphabet().characters().len() as Letter).saturating_sub(1);
        self.groups().flat_map(move |group| {
            let offsets = prefix
                .as_ref()
                .filter(|prefix| prefix.len() <= group.layout.length)
                .map_or(0..0, |prefix| {
                    let padded = |fill| {
                        prefix
                            .iter()
                            .copied()
                            .chain(std::iter::repeat(fill))
                            .take(group.layout.length)
                    };
                    let (Ok(start) | Err(start)) = group.search(padded(0));
                    start..group.search(padded(highest)).map_or_else(|end| end, |last| last + 1)
                });
            offsets.map(|offset| group.id(offset))
        })
    }

    pub(crate) fn find_exact(&self, word: impl Iterator<Item = char> + Clone) -> Option<WordId> {
        let group = self.group(word.clone().count())?;
        let letters: Option<Vec<Letter>> = word.map(|c| self.alphabet().letter(c)).collect();
        group.search(letters?.into_iter()).ok().map(|offset| group.id(offset))
    }

    /// Alphabetical order by code point, across lengths.
    pub(crate) fn compare(&self, a: WordId, b: WordId) -> Ordering {
        self.letters(a).cmp(self.letters(b))
    }

    pub(crate) fn letters(&self, id: WordId) -> impl ExactSizeIterator<Item = Letter> + Clone {
        let group = self.group_of(id);
        group.letters(id.index() - group.first.index())
    }

    pub(crate) fn characters(&self, id: WordId) -> impl ExactSizeIterator<Item = char> + Clone {
        self.letters(id).map(|letter| self.alphabet().character(letter))
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.words.alphabet
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &Group> {
        self.words.groups.values()
    }

    pub(crate) fn group(&self, length: usize) -> Option<&Group> {
        self.words.groups.get(&length)
    }

    fn group_of(&self, id: WordId) -> &Group {
        let groups = &self.words.groups;
        &groups[groups.partition_point(|_, group| group.first <= id) - 1]
    }
}
