//! Every option, once.

use std::ffi::OsStr;

use super::values::{Shape, Value};
use crate::cli::settings::Settings;

pub struct Setting {
    pub name: &'static str,
    /// What stands for its value in help. A switch has none.
    pub(super) placeholder: &'static str,
    pub(super) help: &'static str,
    pub(super) heading: &'static str,
    /// Whether it bears on the answers, so that the dictionary's line must name it.
    is_rule: bool,
    field: fn(&mut Settings) -> &mut dyn Value,
}

/// Flags take effect in this order, so `dict` comes before the options that belong to its file.
pub const OPTIONS: &[Setting] = &[
    Setting {
        name: "dict",
        placeholder: "FILE",
        help: "A word list, or the built-in `english` (default) or `common`; also set by \
               WORDLADDER_DICT",
        heading: "Dictionary",
        is_rule: false,
        field: |settings| &mut settings.words.source,
    },
    Setting {
        name: "dict-format",
        placeholder: "FORM",
        help: "The list's form, if detection fails",
        heading: "Dictionary",
        is_rule: false,
        field: |settings| &mut settings.words.source.format,
    },
    Setting {
        name: "encoding",
        placeholder: "NAME",
        help: "The list's encoding, such as latin2 or koi8-r",
        heading: "Dictionary",
        is_rule: false,
        field: |settings| &mut settings.words.source.encoding,
    },
    Setting {
        name: "letters-only",
        placeholder: "",
        help: "Drop entries with other characters than letters",
        heading: "Dictionary",
        is_rule: true,
        field: |settings| &mut settings.words.letters_only,
    },
    Setting {
        name: "no-proper-nouns",
        placeholder: "",
        help: "Drop entries that are a capital followed by lower case",
        heading: "Dictionary",
        is_rule: true,
        field: |settings| &mut settings.words.no_proper_nouns,
    },
    Setting {
        name: "fold-accents",
        placeholder: "",
        help: "Read é as e",
        heading: "Dictionary",
        is_rule: true,
        field: |settings| &mut settings.words.fold_accents,
    },
    Setting {
        name: "resize-cost",
        placeholder: "RULE",
        help: "What adding or removing a letter costs: `length` (default), `off` or a number",
        heading: "Rules",
        is_rule: true,
        field: |settings| &mut settings.rules.resize_cost,
    },
    Setting {
        name: "avoid",
        placeholder: "WORD,WORD",
        help: "Words that no answer may use",
        heading: "Rules",
        is_rule: true,
        field: |settings| &mut settings.rules.avoid,
    },
    Setting {
        name: "prefer",
        placeholder: "FILE",
        help: "Of the cheapest ladders, take the one with fewest words outside this list: a file, \
               `common` or `none`",
        heading: "Rules",
        is_rule: true,
        field: |settings| &mut settings.search.prefer,
    },
    Setting {
        name: "search",
        placeholder: "WAY",
        help: "Dijkstra from both ends (default) or from one; the answers are the same",
        heading: "Rules",
        is_rule: false,
        field: |settings| &mut settings.search.way,
    },
    Setting {
        name: "format",
        placeholder: "FORMAT",
        help: "How to print answers; text by default",
        heading: "Output",
        is_rule: false,
        field: |settings| &mut settings.appearance.format,
    },
    Setting {
        name: "no-timing",
        placeholder: "",
        help: "Leave out all times, so that output can be compared byte for byte",
        heading: "Output",
        is_rule: false,
        field: |settings| &mut settings.appearance.no_timing,
    },
    Setting {
        name: "quiet",
        placeholder: "",
        help: "Leave out the dictionary's line and the summary",
        heading: "Output",
        is_rule: false,
        field: |settings| &mut settings.appearance.quiet,
    },
    Setting {
        name: "color",
        placeholder: "WHEN",
        help: "When to use colour; `auto` honours NO_COLOR",
        heading: "Output",
        is_rule: false,
        field: |settings| &mut settings.appearance.color,
    },
    Setting {
        name: "threads",
        placeholder: "N",
        help: "How many threads to use; all cores by default",
        heading: "Output",
        is_rule: false,
        field: |settings| &mut settings.threads,
    },
];

impl Setting {
    pub fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|option| option.name == name)
    }

    pub fn shape(&self) -> Shape {
        (self.field)(&mut Settings::default()).shape()
    }

    /// Its value in `settings`, as `:set` takes it.
    pub fn describe(&self, settings: &Settings) -> String {
        (self.field)(&mut settings.clone()).describe()
    }

    /// On failure, says what was expected.
    pub fn assign(&self, settings: &mut Settings, text: impl AsRef<OsStr>) -> Result<(), String> {
        (self.field)(settings).assign(text.as_ref())
    }
}

/// The options that bear on the answers and are not at their default, written as flags.
pub fn unusual_rules(settings: &Settings) -> Vec<String> {
    let (usual, mut flags) = (Settings::default(), Vec::new());
    for option in OPTIONS.iter().filter(|option| option.is_rule) {
        let (name, value) = (option.name, option.describe(settings));
        if value != option.describe(&usual) {
            let is_switch = option.shape() == Shape::Switch;
            flags.push(if is_switch { format!("--{name}") } else { format!("--{name} {value}") });
        }
    }
    flags
}
