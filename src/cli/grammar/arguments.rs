//! The program's arguments.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use wordladder::text::{excerpt, printable};

use super::{Command, Ends, LadderArgs, Options};
use crate::cli::queries::{Query, QueryReader};
use crate::cli::settings::Settings;

const EXAMPLES: &str = "\
Examples:
  wordladder                          type pairs at a prompt
  wordladder bleed blood              one ladder
  wordladder -d dict.txt < pairs.txt  a timed answer to each pair
  wordladder help check               more on one command

Exit status: 0 if all was answered, 1 if some query was malformed, named an unknown word or failed a check, \
2 if nothing could be done.";

/// Finds the cheapest word ladder between two words. Changing a letter costs 1; adding or removing one costs the
/// length of the longer word.
#[derive(Parser, Debug)]
#[command(name = "wordladder", version, after_help = EXAMPLES, max_term_width = 110)]
#[command(override_usage = "wordladder [OPTIONS] [FROM TO]\n       wordladder [OPTIONS] <COMMAND>")]
struct Arguments {
    /// Two words; with none, pairs are read from the prompt or from standard input
    #[arg(value_name = "FROM TO")]
    words: Vec<String>,
    /// Read the pairs from a file
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    queries: Option<PathBuf>,
    /// A stop on the way between the two words; give several in order
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    via: Vec<String>,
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
    Print(Vec<u8>),
}

fn grammar() -> clap::Command {
    Options::attach(Arguments::command()).mut_subcommands(Options::attach)
}

pub fn parse_arguments(arguments: &[OsString]) -> Result<Invocation, clap::Error> {
    let matches = grammar().try_get_matches_from(arguments)?;
    let mut settings = Settings::default();
    if let Some(list) = std::env::var_os("WORDLADDER_DICT").filter(|list| !list.is_empty()) {
        settings.dict = PathBuf::from(list).into();
    }
    Options::of(&matches).apply_to(&mut settings);
    matches.subcommand().iter().for_each(|(_, inner)| Options::of(inner).apply_to(&mut settings));

    let misuse = |message: &str| grammar().error(ErrorKind::ArgumentConflict, message);
    let Arguments { words, queries, via, command } = Arguments::from_arg_matches(&matches)?;
    let mut task = match command {
        Some(_) if !words.is_empty() || queries.is_some() => {
            return Err(misuse("give two words, --queries or a command, but only one of these"));
        }
        Some(TopCommand::Shared(command)) => Task::Command(command),
        Some(TopCommand::Completions { shell }) => Task::Print(completions(shell)),
        Some(TopCommand::Man) => Task::Print(manual()?),
        None if words.is_empty() => Task::Queries(queries),
        None => Task::Command(Command::Ladder(LadderArgs {
            ends: ends_in(&words).map_err(|why| misuse(&why))?,
            via: vec![],
        })),
    };
    match &mut task {
        Task::Command(Command::Ladder(ladder)) => {
            ladder.via = [via.as_slice(), &ladder.via].concat()
        }
        _ if !via.is_empty() => return Err(misuse("--via goes with one ladder between two words")),
        _ => {}
    }
    Ok(Invocation { task, settings })
}

/// The words are read as a line of a query file is, so `cat to dog` and `cat,dog` work too.
fn ends_in(words: &[String]) -> Result<Ends, String> {
    let line = words.join(" ");
    let mut reader = QueryReader::default();
    reader.start_afresh();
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

fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), "wordladder", &mut script);
    script
}

/// One page for everything: the usual one for the program, with a section for each command's own arguments.
fn manual() -> std::io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let program = clap_mangen::Man::new(grammar());
    program.render_title(&mut page)?;
    program.render_name_section(&mut page)?;
    program.render_synopsis_section(&mut page)?;
    program.render_description_section(&mut page)?;
    program.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for command in Arguments::command().get_subcommands() {
        let mut command = command.clone().disable_help_flag(true);
        let usage = command.render_usage().to_string().replace("Usage: ", "").replace('-', "\\-");
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        page.extend(format!(".SS \"{usage}\"\n{about}\n").bytes());
        let mut options = Vec::new();
        clap_mangen::Man::new(command).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").bytes());
    }
    program.render_extra_section(&mut page)?;
    program.render_version_section(&mut page)?;
    Ok(page)
}

/// What to add to an error when the arguments were two words, the first of which is also a command's name.
pub fn mix_up_hint(arguments: &[OsString]) -> Option<String> {
    // Without its commands, the grammar takes their names for words.
    let bare = Options::attach(
        clap::Command::new("wordladder")
            .arg(clap::Arg::new("words").num_args(1..).action(clap::ArgAction::Append)),
    );
    let matches = bare.try_get_matches_from(arguments).ok()?;
    let [from, to] = matches.get_many::<String>("words")?.collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_command = from == "help" || TopCommand::has_subcommand(from);
    let is_word = to.chars().all(char::is_alphabetic) && !Path::new(to).exists();
    (is_command && is_word).then(|| {
        format!(
            "\"{from}\" is a command; for the ladder, run: wordladder ladder {from} {}",
            printable(to)
        )
    })
}
