//! Every option, once.

use std::ffi::OsStr;

use self::Effect::{Field, Shorthand};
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
    effect: Effect,
}

enum Effect {
    Field(fn(&mut Settings) -> &mut dyn Value),
    /// A switch that stands for these values of other options.
    Shorthand(&'static [(&'static str, &'static str)]),
}

/// Flags take effect in this order, so `dict` comes before the options that belong to its file,
/// and a shorthand before those that it stands for.
pub const OPTIONS: &[Setting] = &[
    Setting {
        name: "dict",
        placeholder: "FILE",
        help: "A word list, `english` (default) or `common`; or set WORDLADDER_DICT",
        heading: "Dictionary",
        is_rule: false,
        effect: Field(|settings| &mut settings.words.source),
    },
    Setting {
        name: "dict-format",
        placeholder: "FORM",
        help: "The list's form, if detection fails",
        heading: "Dictionary",
        is_rule: false,
        effect: Field(|settings| &mut settings.words.source.format),
    },
    Setting {
        name: "encoding",
        placeholder: "NAME",
        help: "The list's encoding, such as latin2 or koi8-r",
        heading: "Dictionary",
        is_rule: false,
        effect: Field(|settings| &mut settings.words.source.encoding),
    },
    Setting {
        name: "letters-only",
        placeholder: "",
        help: "Drop entries with other characters than letters",
        heading: "Dictionary",
        is_rule: true,
        effect: Field(|settings| &mut settings.words.letters_only),
    },
    Setting {
        name: "no-proper-nouns",
        placeholder: "",
        help: "Drop entries that are a capital followed by lower case",
        heading: "Dictionary",
        is_rule: true,
        effect: Field(|settings| &mut settings.words.no_proper_nouns),
    },
    Setting {
        name: "fold-accents",
        placeholder: "",
        help: "Read é as e",
        heading: "Dictionary",
        is_rule: true,
        effect: Field(|settings| &mut settings.words.fold_accents),
    },
    Setting {
        name: "classic",
        placeholder: "",
        help: "Only change letters: --resize-cost off",
        heading: "Rules",
        is_rule: false,
        effect: Shorthand(&[("resize-cost", "off")]),
    },
    Setting {
        name: "resize-cost",
        placeholder: "RULE",
        help: "Cost of adding or removing a letter: `length` (default), `off` or N",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.rules.resize_cost),
    },
    Setting {
        name: "change-cost",
        placeholder: "RULE",
        help: "Cost of a change: 1, or by distance",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.rules.change_cost),
    },
    Setting {
        name: "anagram-cost",
        placeholder: "N",
        help: "Make rearranging all the letters a move, at this cost",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.rules.anagram_cost),
    },
    Setting {
        name: "any-ends",
        placeholder: "",
        help: "The two ends need not be in the dictionary",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.search.any_ends),
    },
    Setting {
        name: "avoid",
        placeholder: "WORD,WORD",
        help: "Words that no answer may use",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.rules.avoid),
    },
    Setting {
        name: "avoid-list",
        placeholder: "FILE",
        help: "The same for a list of words",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.rules.avoid_list),
    },
    Setting {
        name: "everyday",
        placeholder: "",
        help: "Use as few uncommon words as there can be",
        heading: "Rules",
        is_rule: false,
        effect: Shorthand(&[("prefer", "common"), ("rare-cost", "1000")]),
    },
    Setting {
        name: "prefer",
        placeholder: "FILE",
        help: "Break ties by fewest words outside this list: a file, `common` or `none`",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.search.prefer),
    },
    Setting {
        name: "prefer-top",
        placeholder: "N",
        help: "Prefer only the first N words of that file",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.search.prefer_top),
    },
    Setting {
        name: "rare-cost",
        placeholder: "N",
        help: "Accept this much more cost for each such word that is saved",
        heading: "Rules",
        is_rule: true,
        effect: Field(|settings| &mut settings.search.rare_cost),
    },
    Setting {
        name: "search",
        placeholder: "WAY",
        help: "Dijkstra from both ends, or one",
        heading: "Rules",
        is_rule: false,
        effect: Field(|settings| &mut settings.search.way),
    },
    Setting {
        name: "format",
        placeholder: "FORMAT",
        help: "How to print answers; text by default",
        heading: "Output",
        is_rule: false,
        effect: Field(|settings| &mut settings.appearance.format),
    },
    Setting {
        name: "no-timing",
        placeholder: "",
        help: "Leave out all times, so that output can be compared byte for byte",
        heading: "Output",
        is_rule: false,
        effect: Field(|settings| &mut settings.appearance.no_timing),
    },
    Setting {
        name: "quiet",
        placeholder: "",
        help: "Leave out the dictionary's line and the summary",
        heading: "Output",
        is_rule: false,
        effect: Field(|settings| &mut settings.appearance.quiet),
    },
    Setting {
        name: "color",
        placeholder: "WHEN",
        help: "When to use colour",
        heading: "Output",
        is_rule: false,
        effect: Field(|settings| &mut settings.appearance.color),
    },
    Setting {
        name: "threads",
        placeholder: "N",
        help: "How many threads to use; all cores by default",
        heading: "Output",
        is_rule: false,
        effect: Field(|settings| &mut settings.threads),
    },
];

impl Setting {
    pub fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|option| option.name == name)
    }

    pub fn shape(&self) -> Shape {
        match self.effect {
            Field(field) => field(&mut Settings::default()).shape(),
            Shorthand(_) => Shape::Switch,
        }
    }

    /// Its value in `settings`, as `:set` takes it.
    pub fn describe(&self, settings: &Settings) -> String {
        match self.effect {
            Field(field) => field(&mut settings.clone()).describe(),
            Shorthand(parts) => spelled_out(parts)
                .all(|(option, value)| option.describe(settings) == value)
                .describe(),
        }
    }

    /// On failure, says what was expected.
    pub fn assign(&self, settings: &mut Settings, text: impl AsRef<OsStr>) -> Result<(), String> {
        let parts = match self.effect {
            Field(field) => return field(settings).assign(text.as_ref()),
            Shorthand(parts) => parts,
        };
        let (was_on, mut is_on) = (self.describe(settings) == true.describe(), false);
        is_on.assign(text.as_ref())?;
        for (option, value) in spelled_out(parts).filter(|_| is_on != was_on) {
            let value =
                if is_on { value.to_owned() } else { option.describe(&Settings::default()) };
            option.assign(settings, value)?;
        }
        Ok(())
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

fn spelled_out(
    parts: &'static [(&str, &str)],
) -> impl Iterator<Item = (&'static Setting, &'static str)> {
    parts
        .iter()
        .map(|&(name, value)| (Setting::named(name).expect("a shorthand names options"), value))
}
