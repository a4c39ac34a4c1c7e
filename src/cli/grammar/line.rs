//! Lines that start with a colon, at the prompt and in piped input.

use anyhow::{Result, anyhow, bail};
use clap::error::ErrorKind;
use clap::{FromArgMatches, Subcommand};
use wordladder::text::{excerpt, is_blank};

use super::{Command, Options};

#[derive(Subcommand, Debug)]
pub enum LineCommand {
    #[command(flatten)]
    Shared(Command),
    /// Show the options, or change one: :set resize-cost off
    Set {
        /// An option's name and its new value
        #[arg(value_name = "NAME VALUE", allow_hyphen_values = true, trailing_var_arg = true)]
        words: Vec<String>,
    },
    /// Put an option back to its default: :unset avoid
    Unset {
        /// The option's name
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Read another dictionary
    Load {
        /// A file, `english` or `common`
        #[arg(value_name = "FILE", required = true)]
        path: Vec<String>,
    },
    /// In a game: where to change, and then the word
    Hint,
    /// In a game: take back a move
    Undo,
    /// In a game: end it and see a solution
    GiveUp,
    /// List the commands, or explain one
    Help {
        /// The command to explain
        command: Option<String>,
    },
    /// Leave
    #[command(alias = "exit", alias = "q")]
    Quit,
}

impl LineCommand {
    /// Whether it asks about words, and does not merely steer the session.
    pub fn is_query(&self) -> bool {
        matches!(self, Self::Shared(_))
    }
}

pub struct ParsedLine {
    pub command: LineCommand,
    /// They hold for this command only, except that `:load` keeps them.
    pub options: Options,
}

/// The commands with their own arguments only, as help shows them.
pub fn line_grammar() -> clap::Command {
    let root = clap::Command::new("")
        .no_binary_name(true)
        .disable_help_subcommand(true)
        .subcommand_required(true);
    LineCommand::augment_subcommands(root).about(None).long_about(None)
}

/// Parses what follows the colon.
pub fn parse_line(text: &str) -> Result<ParsedLine> {
    let words = split(text)?;
    let name = words.first().map_or("help", String::as_str).to_lowercase();
    let Some(command) = line_grammar().find_subcommand(&name).cloned() else {
        bail!("there is no command {}; :help lists them", excerpt(&format!(":{name}")));
    };
    let name = command.get_name().to_owned();
    let takes_options = Command::has_subcommand(&name) || name == "load";
    let grammar = line_grammar()
        .mut_subcommand(&name, |own| if takes_options { Options::attach(own) } else { own });
    let matches =
        match grammar.try_get_matches_from([&name].into_iter().chain(words.iter().skip(1))) {
            Err(error) if error.kind() == ErrorKind::DisplayHelp => {
                return Ok(ParsedLine {
                    command: LineCommand::Help { command: Some(name) },
                    options: Options::default(),
                });
            }
            other => other.map_err(|error| anyhow!("{}; see :help {name}", briefly(&error)))?,
        };
    let options =
        matches.subcommand().filter(|_| takes_options).map(|(_, inner)| Options::of(inner));
    Ok(ParsedLine {
        command: LineCommand::from_arg_matches(&matches)?,
        options: options.unwrap_or_default(),
    })
}

/// Parses options as they are written in arguments, for `:set`.
pub fn parse_setting(words: &[String]) -> Result<Options> {
    let grammar =
        Options::attach(clap::Command::new("set").no_binary_name(true).disable_help_flag(true));
    let matches = grammar.try_get_matches_from(words).map_err(|error| anyhow!(briefly(&error)))?;
    Ok(Options::of(&matches))
}

/// The first paragraph of clap's message, on one line, with any long word that it quotes cut short.
fn briefly(error: &clap::Error) -> String {
    const MAX_WORDS: usize = 40;
    const MAX_WORD_LETTERS: usize = 60;
    let text = error.to_string();
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or("");
    let words = cause
        .split_whitespace()
        .take(MAX_WORDS)
        .map(|word| word.chars().take(MAX_WORD_LETTERS).collect());
    words.collect::<Vec<String>>().join(" ")
}

/// Splits at blanks outside double quotes. Unlike in a shell, apostrophes are ordinary, since words have them.
/// A backslash escapes only as Tab writes it in file names, which it does not on Windows. A leading `~/` is the home folder.
fn split(text: &str) -> Result<Vec<String>> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<String>, false);
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        if cfg!(unix)
            && c == '\\'
            && let Some(escaped) = characters.next_if(|next| !next.is_alphanumeric())
        {
            word.get_or_insert_default().push(escaped);
        } else if is_blank(c) && !is_quoted {
            words.extend(word.take());
        } else {
            is_quoted ^= c == '"';
            word.get_or_insert_default().extend((c != '"').then_some(c));
        }
    }
    if is_quoted {
        bail!("a double quote is not closed: {}", excerpt(text));
    }
    let at_home = |word: String| match word.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest).display().to_string(),
        None => word,
    };
    Ok(words.into_iter().chain(word).map(at_home).collect())
}
