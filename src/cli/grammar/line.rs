//! Lines that start with a colon, at the prompt and in piped input.

use anyhow::{Result, anyhow, bail};
use clap::error::ErrorKind;
use clap::{FromArgMatches, Subcommand, ValueHint};
use wordladder::text::{excerpt, is_blank};

use super::command::Command;
use crate::cli::options::{Flags, is_flag};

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
        #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath, required = true)]
        path: Vec<String>,
    },
    /// In a game: where to change, and then the word
    Hint,
    /// In a game: take back a move
    Undo,
    /// In a game: go on from the other end
    Flip,
    /// In a game: take back every move
    Restart,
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
    /// They hold for this command only, except that `:set` and `:load` keep them.
    pub flags: Flags,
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
    let (name, later) =
        words.split_first().map_or(("help", &[][..]), |(name, later)| (name, later));
    let Some(own_grammar) = line_grammar().find_subcommand(name.to_lowercase()).cloned() else {
        bail!("there is no command {}; :help lists them", excerpt(&format!(":{name}")));
    };
    let name = own_grammar.get_name().to_owned();
    let explain = |error| anyhow!("{}; see :help {name}", briefly(&error));
    if name == "set" && is_written_as_flags(later) {
        let flags_only =
            Flags::attach(clap::Command::new("set").no_binary_name(true).disable_help_flag(true));
        let matches = flags_only.try_get_matches_from(later).map_err(explain)?;
        return Ok(ParsedLine {
            command: LineCommand::Set { words: Vec::new() },
            flags: Flags::of(&[&matches]),
        });
    }

    let takes_options = Command::has_subcommand(&name) || name == "load";
    let mut grammar = line_grammar();
    if takes_options {
        grammar = grammar.mut_subcommand(&name, Flags::attach);
    }
    let matches = match grammar.try_get_matches_from([&name].into_iter().chain(later)) {
        Err(error) if error.kind() == ErrorKind::DisplayHelp => {
            let command = LineCommand::Help { command: Some(name) };
            return Ok(ParsedLine { command, flags: Flags::default() });
        }
        other => other.map_err(explain)?,
    };
    let flags = match matches.subcommand() {
        Some((_, own)) if takes_options => Flags::of(&[own]),
        _ => Flags::default(),
    };
    Ok(ParsedLine { command: LineCommand::from_arg_matches(&matches)?, flags })
}

/// One flag, as in `--avoid cat dog`, is read as `avoid cat dog` is.
fn is_written_as_flags(words: &[String]) -> bool {
    let Some((first, later)) = words.split_first() else { return false };
    first == "-d" || (first.starts_with('-') && later.iter().any(|word| is_flag(word)))
}

/// The first paragraph of clap's message.
pub fn cause_of(error: &clap::Error) -> String {
    let text = error.to_string();
    text.trim_start_matches("error: ").split("\n\n").next().unwrap_or("").to_owned()
}

/// The cause on one line, with any long word that it quotes cut short.
fn briefly(error: &clap::Error) -> String {
    const MAX_WORDS: usize = 40;
    const MAX_WORD_LETTERS: usize = 60;
    let cause = cause_of(error);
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
        } else if c == '"' {
            is_quoted = !is_quoted;
            word.get_or_insert_default();
        } else {
            word.get_or_insert_default().push(c);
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
