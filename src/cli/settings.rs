//! The options in force, grouped by what they shape. A group is the key of what is built from it.

use std::num::{NonZeroU32, NonZeroUsize};

use anyhow::{Result, ensure};
use wordladder::text::Encoding;
use wordladder::{BuiltIn, ChangeCost, Format, ResizeCost, Search};

use super::output::Appearance;
use super::word_list::WordList;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub words: WordSettings,
    pub rules: RuleSettings,
    pub search: SearchSettings,
    pub appearance: Appearance,
    /// `None` for all cores.
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordSettings {
    pub source: WordSource,
    pub letters_only: bool,
    pub no_proper_nouns: bool,
    pub fold_accents: bool,
}

/// A list with the form and the encoding that belong to it; `None` for those to be detected.
#[derive(Clone, Debug, PartialEq)]
pub struct WordSource {
    pub list: WordList,
    pub format: Option<Format>,
    pub encoding: Option<Encoding>,
}

impl Default for WordSource {
    fn default() -> Self {
        let list = match std::env::var_os("WORDLADDER_DICT") {
            Some(name) if !name.is_empty() => WordList::named(name),
            _ => WordList::BuiltIn(BuiltIn::English),
        };
        Self { list, format: None, encoding: None }
    }
}

impl WordSource {
    /// One file's form and encoding do not carry over to another. A built-in list has no use for
    /// them, so there they wait for the first file.
    pub fn switch_to(&mut self, list: WordList) {
        if self.list.path().is_some() && self.list.path() != list.path() {
            (self.format, self.encoding) = (None, None);
        }
        self.list = list;
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleSettings {
    pub resize_cost: ResizeCost,
    pub change_cost: ChangeCost,
    pub anagram_cost: Option<NonZeroU32>,
    pub avoid: Vec<String>,
    pub avoid_list: Option<WordList>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchSettings {
    pub prefer: Prefer,
    pub prefer_top: Option<NonZeroUsize>,
    pub rare_cost: u32,
    pub any_ends: bool,
    pub way: Search,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Prefer {
    /// No list, except on the English dictionary: there `common` for puzzles, and otherwise every word
    /// but the obscenities.
    #[default]
    Auto,
    Nothing,
    List(WordList),
}

pub type GraphKey = (WordSettings, RuleSettings);
pub type PreferenceKey = (WordSettings, Option<WordList>, Option<NonZeroUsize>);
pub type SearchKey = (GraphKey, SearchSettings);

impl Settings {
    pub fn graph_key(&self) -> GraphKey {
        (self.words.clone(), self.rules.clone())
    }

    pub fn search_key(&self) -> SearchKey {
        (self.graph_key(), self.search.clone())
    }

    pub fn preference_key(&self, list: Option<&WordList>) -> PreferenceKey {
        (self.words.clone(), list.cloned(), self.search.prefer_top)
    }

    pub fn is_english(&self) -> bool {
        self.words.source.list == WordList::BuiltIn(BuiltIn::English)
    }

    /// Refuses an option that would be passed over for lack of another.
    pub fn check(&self) -> Result<()> {
        let list = match &self.search.prefer {
            Prefer::List(list) => Some(list),
            Prefer::Auto | Prefer::Nothing => None,
        };
        ensure!(
            self.search.rare_cost == 0 || list.is_some(),
            "--rare-cost needs a --prefer list, whose words are not rare; so does --everyday"
        );
        ensure!(
            self.search.prefer_top.is_none() || list.and_then(WordList::path).is_some(),
            "--prefer-top needs a --prefer file in order of frequency"
        );
        Ok(())
    }

    /// The list that puzzles keep to: on the English dictionary the common words, unless told otherwise.
    pub fn puzzle_list(&self) -> Option<&WordList> {
        match &self.search.prefer {
            Prefer::List(list) => Some(list),
            Prefer::Auto if self.is_english() => Some(&WordList::BuiltIn(BuiltIn::Common)),
            Prefer::Auto | Prefer::Nothing => None,
        }
    }
}
