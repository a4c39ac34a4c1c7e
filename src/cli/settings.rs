//! The options in force.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::ColorChoice;
use wordladder::text::Encoding;
use wordladder::{BuiltIn, Format, ResizeCost, Search};

use super::output::OutputFormat;

/// Where a word list comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum WordList {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

const BUILT_IN_NAMES: [(&str, BuiltIn); 2] =
    [("english", BuiltIn::English), ("common", BuiltIn::Common)];

impl From<PathBuf> for WordList {
    fn from(path: PathBuf) -> Self {
        let built_in = BUILT_IN_NAMES.iter().find(|(name, _)| path.as_os_str() == *name);
        built_in.map_or(Self::File(path), |&(_, list)| Self::BuiltIn(list))
    }
}

impl fmt::Display for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(list) => f.write_str(name_of(&BUILT_IN_NAMES, list)),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Prefer {
    /// No list, except `common` for puzzles on the English dictionary.
    #[default]
    Auto,
    Nothing,
    List(WordList),
}

impl From<PathBuf> for Prefer {
    fn from(path: PathBuf) -> Self {
        match path.to_str() {
            Some("auto") => Self::Auto,
            Some("none") => Self::Nothing,
            _ => Self::List(path.into()),
        }
    }
}

pub const SEARCH_NAMES: [(&str, Search); 2] =
    [("two-way", Search::TwoWay), ("one-way", Search::OneWay)];

/// The name that a table of names gives to `value`.
pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names.iter().find(|(_, named)| named == value).map_or("", |&(name, _)| name)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub dict: WordList,
    pub dict_format: Option<Format>,
    pub encoding: Option<Encoding>,
    pub letters_only: bool,
    pub no_proper_nouns: bool,
    pub fold_accents: bool,
    pub resize_cost: ResizeCost,
    pub avoid: Vec<String>,
    pub prefer: Prefer,
    pub search: Search,
    pub format: OutputFormat,
    pub no_timing: bool,
    pub color: ColorChoice,
    /// `None` for all cores.
    pub threads: Option<NonZeroUsize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dict: WordList::BuiltIn(BuiltIn::English),
            dict_format: None,
            encoding: None,
            letters_only: false,
            no_proper_nouns: false,
            fold_accents: false,
            resize_cost: ResizeCost::default(),
            avoid: Vec::new(),
            prefer: Prefer::default(),
            search: Search::default(),
            format: OutputFormat::Text,
            no_timing: false,
            color: ColorChoice::Auto,
            threads: None,
        }
    }
}

impl Settings {
    /// Every option's name, and its value as `:set` takes it.
    pub fn describe(&self) -> Vec<(&'static str, String)> {
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        let or_auto = |value: Option<String>| value.unwrap_or_else(|| "auto".to_owned());
        let resize_cost = match self.resize_cost {
            ResizeCost::Flat(cost) => cost.to_string(),
            ResizeCost::Off => "off".to_owned(),
            _ => "length".to_owned(),
        };
        let prefer = match &self.prefer {
            Prefer::Auto => "auto".to_owned(),
            Prefer::Nothing => "none".to_owned(),
            Prefer::List(list) => list.to_string(),
        };
        vec![
            ("dict", self.dict.to_string()),
            ("dict-format", or_auto(self.dict_format.map(|format| format.to_string()))),
            ("encoding", or_auto(self.encoding.map(|encoding| encoding.to_string()))),
            ("letters-only", switch(self.letters_only)),
            ("no-proper-nouns", switch(self.no_proper_nouns)),
            ("fold-accents", switch(self.fold_accents)),
            ("resize-cost", resize_cost),
            ("avoid", self.avoid.join(",")),
            ("prefer", prefer),
            ("search", name_of(&SEARCH_NAMES, &self.search).to_owned()),
            ("format", format!("{:?}", self.format).to_lowercase()),
            ("no-timing", switch(self.no_timing)),
            ("color", self.color.to_string()),
            ("threads", or_auto(self.threads.map(|threads| threads.to_string()))),
        ]
    }

    /// The options that bear on the answers and are not at their default, as they are written in arguments.
    pub fn unusual_rules(&self) -> Vec<String> {
        const RULES: [&str; 6] =
            ["letters-only", "no-proper-nouns", "fold-accents", "resize-cost", "avoid", "prefer"];
        let changed = self
            .describe()
            .into_iter()
            .zip(Self::default().describe())
            .filter(|(own, usual)| own != usual);
        (changed.map(|(own, _)| own).filter(|(name, _)| RULES.contains(name)))
            .map(|(name, value)| {
                if RULES[..3].contains(&name) {
                    format!("--{name}")
                } else {
                    format!("--{name} {value}")
                }
            })
            .collect()
    }

    /// The list that puzzles keep to: on the English dictionary the common words, unless told otherwise.
    pub fn puzzle_list(&self) -> Option<&WordList> {
        match &self.prefer {
            Prefer::List(list) => Some(list),
            Prefer::Auto if self.dict == WordList::BuiltIn(BuiltIn::English) => {
                Some(&WordList::BuiltIn(BuiltIn::Common))
            }
            _ => None,
        }
    }

    /// Whether both lead to the same graph.
    pub fn joins_like(&self, other: &Self) -> bool {
        self.dict == other.dict
            && self.reads_like(other)
            && (self.resize_cost, &self.avoid) == (other.resize_cost, &other.avoid)
    }

    /// Whether a word list would be read to the same words under both.
    pub fn reads_like(&self, other: &Self) -> bool {
        let reading = |s: &Self| {
            (s.dict_format, s.encoding, s.letters_only, s.no_proper_nouns, s.fold_accents)
        };
        reading(self) == reading(other)
    }
}
