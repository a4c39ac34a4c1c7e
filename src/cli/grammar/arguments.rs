//! The program's arguments.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use wordladder::text::excerpt;

use super::command::Command;
use crate::cli::commands::ladder::{self, Ends, Extras};
use crate::cli::options::{Flags, Lists};
use crate::cli::queries::{Query, QueryReader};
use crate::cli::settings::Settings;

const EXAMPLES: &str = "\
Examples:
  wordladder                          type pairs at a prompt
  wordladder bleed blood              one ladder
  wordladder -d dict.txt < pairs.txt  a timed answer to each pair
  wordladder help check               more on one command

Exit status: 0 if all was answered, 1 if some query was malformed, named an unknown word or \
failed a check, 2 if nothing could be done.";

/// Finds the cheapest word ladder between two words. Changing a letter costs 1; adding or removing one costs the
/// length of the longer word.
#[derive(Parser, Debug)]
#[command(name = "wordladder", version, after_help = EXAMPLES, max_term_width = 110)]
#[command(override_usage = "wordladder [OPTIONS] [FROM TO]\n       wordladder [OPTIONS] <COMMAND>")]
struct Arguments {
    /// Read the pairs from a file
    #[arg(long, value_name = "FILE")]
    queries: Option<PathBuf>,
    #[command(flatten)]
    extras: Extras,
    #[command(subcommand)]
    command: Option<TopCommand>,
}

#[derive(Subcommand, Debug)]
enum TopCommand {
    #[command(flatten)]
    Shared(Command),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will load the script
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

pub struct Invocation {
    pub task: Task,
    pub settings: Settings,
}

pub enum Task {
    /// Answer the queries in a file, or else those from standard input.
    Queries(Option<PathBuf>),
    Command(Command),
    Completions(Shell),
    Manual,
}

pub(super) fn grammar() -> clap::Command {
    let words = Arg::new("words")
        .value_name("FROM TO")
        .num_args(1..)
        .action(ArgAction::Append)
        .conflicts_with("queries")
        .help("Two words; with none, pairs are read from the prompt or from standard input");
    grammar_without_words().arg(words)
}

pub(super) fn grammar_without_words() -> clap::Command {
    // At most one command is run, and the timed start should not pay for the others' options.
    Flags::attach(grammar_without_options()).mut_subcommands(|command| command.defer(Flags::attach))
}

pub(super) fn grammar_without_options() -> clap::Command {
    Arguments::command()
}

pub fn parse_arguments(arguments: &[OsString]) -> Result<Invocation, clap::Error> {
    let matches = grammar().try_get_matches_from(arguments)?;
    let mut sides = vec![&matches];
    sides.extend(matches.subcommand().map(|(_, after_command)| after_command));
    let settings = Flags::of(&sides).applied_to(&Settings::default(), Lists::AddUp);

    let misuse = |message: &str| grammar().error(ErrorKind::ArgumentConflict, message);
    let words: Vec<String> = matches.get_many("words").into_iter().flatten().cloned().collect();
    let Arguments { queries, extras, command } = Arguments::from_arg_matches(&matches)?;
    let mut task = match command {
        Some(_) if !words.is_empty() || queries.is_some() => {
            return Err(misuse("give two words, --queries or a command, but only one of these"));
        }
        Some(TopCommand::Shared(command)) => Task::Command(command),
        Some(TopCommand::Completions { shell }) => Task::Completions(shell),
        Some(TopCommand::Man) => Task::Manual,
        None if words.is_empty() => Task::Queries(queries),
        None => Task::Command(Command::Ladder(Box::new(ladder::Arguments {
            ends: ends_in(&words).map_err(|why| misuse(&why))?,
            extras: Extras::default(),
        }))),
    };
    match &mut task {
        Task::Command(Command::Ladder(ladder)) => ladder.extras.add_earlier(extras),
        _ if extras != Extras::default() => {
            return Err(misuse(
                "here, --via, --explain and --limit go with two words; a command's own follow its name",
            ));
        }
        _ => {}
    }
    Ok(Invocation { task, settings })
}

/// The words are read as a line of a query file is, so `cat to dog` and `cat,dog` work too.
fn ends_in(words: &[String]) -> Result<Ends, String> {
    let line = words.join(" ");
    let mut reader = QueryReader::for_typing();
    // A file may well be named like a word, but a word seldom has a dot or a slash.
    let is_file = |word: &&String| {
        (words.len() == 1 || word.contains(['.', '/', '\\'])) && Path::new(word).is_file()
    };
    if let Some(file) = words.iter().find(is_file) {
        return Err(format!(
            "{} is a file: name a word list with -d, and a file of pairs with --queries",
            excerpt(file)
        ));
    }
    match (reader.read_text(1, &line).pop(), words) {
        (Some((_, Query::Pair(from, to))), _) => Ok(Ends { from, to }),
        (Some((_, Query::Command(_))), _) => Err("in arguments, a command has no colon".to_owned()),
        (_, [from, to]) => Ok(Ends { from: from.clone(), to: to.clone() }),
        _ => Err(format!("expected two words or a command, found {}", excerpt(&line))),
    }
}

/// The arguments as a pair and its settings, if they are two words of which the first is also a
/// command's name.
pub fn as_two_words(arguments: &[OsString]) -> Option<(Ends, Settings)> {
    // Without its commands, the grammar takes their names for words.
    let words = Arg::new("words").num_args(1..).action(ArgAction::Append);
    let bare = Flags::attach(clap::Command::new("wordladder").arg(words));
    let matches = bare.try_get_matches_from(arguments).ok()?;
    let [from, to] = matches.get_many::<String>("words")?.collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_command = from == "help" || TopCommand::has_subcommand(from);
    let is_word = to.chars().all(char::is_alphabetic) && !Path::new(to).exists();
    let settings = Flags::of(&[&matches]).applied_to(&Settings::default(), Lists::AddUp);
    (is_command && is_word).then(|| (Ends { from: from.clone(), to: to.clone() }, settings))
}
