//! Help at the prompt, made from the grammar so that it cannot fall behind.

use anyhow::{Context, Result};
use wordladder::text::excerpt;

use crate::cli::grammar::line_grammar;
use crate::cli::output::Record;
use crate::cli::session::Session;

const INTRODUCTION: &str = "Type two words for the cheapest ladder between them, such as: bleed blood\n\
    Changing a letter costs 1; adding or removing one costs the length of the longer word.\n\n";
const KEYS: &str = "\n:help COMMAND explains one. Tab completes, Ctrl-C clears the line or ends a long job, \
    and Ctrl-D leaves.";

pub fn show(session: &mut Session, topic: Option<&str>) -> Result<()> {
    let grammar = line_grammar();
    let text = match topic.map(|topic| topic.trim_start_matches(':')) {
        Some(name) => {
            let command = grammar
                .find_subcommand(name)
                .with_context(|| format!("there is no command {}", excerpt(name)))?;
            let command = command.clone().bin_name(format!(":{}", command.get_name()));
            command.disable_help_flag(true).term_width(0).render_help().to_string()
        }
        None => {
            let line = |command: &clap::Command| {
                format!(
                    "  :{:<9}  {}\n",
                    command.get_name(),
                    command.get_about().map(ToString::to_string).unwrap_or_default()
                )
            };
            format!(
                "{INTRODUCTION}{}{KEYS}",
                grammar.get_subcommands().map(line).collect::<String>()
            )
        }
    };
    Ok(session.output.emit(&Record::Message { text })?)
}
