//! What Tab offers: commands, their options, file names and words.

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::{Context, Helper, highlight::Highlighter, hint::Hinter, validate::Validator};
use wordladder::Dictionary;
use wordladder::text::is_unprintable;

use crate::cli::grammar::{Options, line_grammar};
use crate::cli::settings::Settings;

const MAX_WORDS_OFFERED: usize = 2000;

pub struct Completion {
    dictionary: Dictionary,
    files: FilenameCompleter,
}

impl Completion {
    pub fn new(dictionary: Dictionary) -> Self {
        Self { dictionary, files: FilenameCompleter::new() }
    }

    /// The shortest words, if there are too many: a longer start narrows them down.
    fn words(&self, start: &str) -> Vec<String> {
        let words = self
            .dictionary
            .starting_with(start)
            .take(MAX_WORDS_OFFERED)
            .map(|id| self.dictionary.word(id));
        let mut words: Vec<String> = words.filter(|word| !word.contains(is_unprintable)).collect();
        words.sort_unstable();
        words
    }
}

fn names(before: &[&str], start: &str) -> Option<Vec<String>> {
    let grammar = line_grammar();
    let commands = |prefix| {
        grammar.get_subcommands().map(|command| format!("{prefix}{}", command.get_name())).collect()
    };
    let values_of = |command: clap::Command, name: &str| {
        let option = Options::attach(command)
            .get_arguments()
            .find(|option| option.get_long() == Some(name))
            .cloned()?;
        let values: Vec<String> =
            option.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
        Some(values).filter(|values| option.get_action().takes_values() && !values.is_empty())
    };
    let command = || grammar.find_subcommand(before.first()?.strip_prefix(':')?).cloned();
    match before {
        [] if start.starts_with(':') => Some(commands(":")),
        [":help"] => Some(commands("")),
        [":set" | ":unset"] => Some(
            Settings::default().describe().into_iter().map(|(name, _)| name.to_owned()).collect(),
        ),
        [":set", "resize-cost"] | [.., "--resize-cost"] => {
            Some(vec!["length".to_owned(), "off".to_owned()])
        }
        [":set", name] => values_of(command()?, name),
        _ if start.starts_with('-') => {
            let command = Options::attach(command()?);
            Some(
                command
                    .get_arguments()
                    .filter_map(|option| Some(format!("--{}", option.get_long()?)))
                    .collect(),
            )
        }
        [.., option] => values_of(command()?, option.strip_prefix("--")?),
        [] => None,
    }
}

fn expects_file(before: &[&str]) -> bool {
    matches!(
        before,
        [":load" | ":check", ..]
            | [":set", "dict" | "prefer"]
            | [.., "--file" | "--batch" | "--pairs" | "--dict" | "-d" | "--prefer"]
    )
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let start =
            line[..cursor].rsplit(|c: char| c.is_whitespace() || c == ',').next().unwrap_or("");
        let from = cursor - start.len();
        let before: Vec<&str> = line[..from].split_whitespace().collect();
        let offers = match names(&before, start) {
            Some(names) => names
                .into_iter()
                .filter(|name| name.starts_with(start))
                .map(|name| name + " ")
                .collect(),
            None if expects_file(&before) => return self.files.complete_path(line, cursor),
            None if start.is_empty() => Vec::new(),
            None => self.words(start),
        };
        Ok((
            from,
            offers
                .into_iter()
                .map(|offer| Pair { display: offer.clone(), replacement: offer })
                .collect(),
        ))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}
