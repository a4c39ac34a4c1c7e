//! The options that every command takes.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgMatches, Args, ColorChoice, FromArgMatches};
use wordladder::text::{Encoding, UnknownEncoding};
use wordladder::{Format, ResizeCost, Search};

use super::one_of;
use crate::cli::output::OutputFormat;
use crate::cli::queries;
use crate::cli::settings::{SEARCH_NAMES, Settings};

const FORMAT_NAMES: [(&str, Option<Format>); 6] = [
    ("auto", None),
    ("lines", Some(Format::Lines)),
    ("first-column", Some(Format::FirstColumn)),
    ("all-words", Some(Format::AllWords)),
    ("hunspell", Some(Format::Hunspell)),
    ("json", Some(Format::Json)),
];

/// A value that was given, perhaps as `auto`. The alias keeps clap from reading the inner `Option` as optional.
type OrAuto<T> = Option<T>;

// No doc comment here: clap would show it as every command's description.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// A word list, or the built-in `english` (default) or `common`; also set by WORDLADDER_DICT
    #[arg(short, long, value_name = "FILE", help_heading = "Dictionary")]
    dict: Option<PathBuf>,
    /// The list's form, if detection fails
    #[arg(long, value_name = "FORM", value_parser = one_of(&FORMAT_NAMES), help_heading = "Dictionary")]
    dict_format: Option<OrAuto<Format>>,
    /// The list's encoding, such as latin2 or koi8-r
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = "Dictionary")]
    encoding: Option<OrAuto<Encoding>>,
    /// Drop entries with other characters than letters
    #[arg(long, help_heading = "Dictionary")]
    letters_only: bool,
    /// Drop entries that are a capital followed by lower case
    #[arg(long, help_heading = "Dictionary")]
    no_proper_nouns: bool,
    /// Read é as e
    #[arg(long, help_heading = "Dictionary")]
    fold_accents: bool,

    /// What adding or removing a letter costs: `length` (default), `off` or a number
    #[arg(long, value_name = "RULE", value_parser = parse_resize_cost, help_heading = "Rules")]
    resize_cost: Option<ResizeCost>,
    /// Words that no ladder may use
    #[arg(long, value_name = "WORD,WORD", help_heading = "Rules")]
    avoid: Vec<String>,
    /// Of the cheapest ladders, take the one with fewest words outside this list: a file, `common` or `none`
    #[arg(long, value_name = "FILE", help_heading = "Rules")]
    prefer: Option<PathBuf>,
    /// Dijkstra from both ends (default) or from one; the answers are the same
    #[arg(long, value_name = "WAY", value_parser = one_of(&SEARCH_NAMES), help_heading = "Rules")]
    search: Option<Search>,

    /// How to print answers; text by default
    #[arg(long, help_heading = "Output")]
    format: Option<OutputFormat>,
    /// Leave out all times, so that output can be compared byte for byte
    #[arg(long, help_heading = "Output")]
    no_timing: bool,
    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, value_name = "WHEN", help_heading = "Output")]
    color: Option<ColorChoice>,
    /// How many threads to use; all cores by default
    #[arg(long, value_name = "N", value_parser = parse_threads, help_heading = "Output")]
    threads: Option<OrAuto<NonZeroUsize>>,
}

fn parse_encoding(name: &str) -> Result<OrAuto<Encoding>, UnknownEncoding> {
    (name != "auto").then(|| name.parse()).transpose()
}

fn parse_threads(count: &str) -> Result<OrAuto<NonZeroUsize>, &'static str> {
    (count != "auto").then(|| count.parse()).transpose().map_err(|_| "expected a number from 1 up")
}

fn parse_resize_cost(rule: &str) -> Result<ResizeCost, String> {
    match rule {
        "length" => Ok(ResizeCost::Length),
        "off" => Ok(ResizeCost::Off),
        _ => rule
            .parse()
            .map(ResizeCost::Flat)
            .map_err(|_| format!("expected length, off or a number from 1 to {}", u32::MAX)),
    }
}

impl Options {
    /// Adds the options to `command` as a set of its own. With clap's global options, an `--avoid` after a command
    /// would silently replace one before it.
    pub fn attach(command: clap::Command) -> clap::Command {
        Self::augment_args(command).args_override_self(true)
    }

    /// The options in the matches of a command that they were attached to.
    pub fn of(matches: &ArgMatches) -> Self {
        Self::from_arg_matches(matches).expect("none of the options is required")
    }

    /// Sets what was given and leaves the rest. Avoided words add up.
    pub fn apply_to(&self, settings: &mut Settings) {
        fn set<T>(setting: &mut T, given: Option<T>) {
            if let Some(value) = given {
                *setting = value;
            }
        }
        set(&mut settings.dict, self.dict.clone().map(Into::into));
        set(&mut settings.dict_format, self.dict_format);
        set(&mut settings.encoding, self.encoding);
        settings.letters_only |= self.letters_only;
        settings.no_proper_nouns |= self.no_proper_nouns;
        settings.fold_accents |= self.fold_accents;
        set(&mut settings.resize_cost, self.resize_cost);
        settings
            .avoid
            .extend(self.avoid.iter().flat_map(|list| queries::words(list)).map(str::to_owned));
        set(&mut settings.prefer, self.prefer.clone().map(Into::into));
        set(&mut settings.search, self.search);
        set(&mut settings.format, self.format);
        settings.no_timing |= self.no_timing;
        set(&mut settings.color, self.color);
        set(&mut settings.threads, self.threads);
    }
}
