//! Help at the prompt, made from the grammar so that it cannot fall behind.

use anyhow::{Context, Result};
use clap::Subcommand;
use wordladder::text::excerpt;

use super::command::Command;
use super::line::line_grammar;

const OPENING: &str = "\
Type two words for their cheapest ladder, or a ladder of your own to check it.
Changing a letter costs 1; adding or removing one, the longer word's length.
";
const CLOSING: &str = "\
:help COMMAND explains one. Tab completes, Ctrl-C stops a job, Ctrl-D leaves.";

/// Help on one command, or else an overview that fits a screen of 80 × 24.
pub fn help(topic: Option<&str>) -> Result<String> {
    let grammar = line_grammar();
    let Some(name) = topic.map(|topic| topic.trim_start_matches(':')) else {
        return Ok(overview(&grammar));
    };
    let command = grammar
        .find_subcommand(name)
        .with_context(|| format!("there is no command {}", excerpt(name)))?;
    let command = command.clone().bin_name(format!(":{}", command.get_name()));
    Ok(command.disable_help_flag(true).term_width(0).render_help().to_string())
}

fn overview(grammar: &clap::Command) -> String {
    let (mut text, mut steering, mut playing) = (OPENING.to_owned(), String::new(), String::new());
    for command in grammar.get_subcommands() {
        let name = command.get_name();
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        if Command::has_subcommand(name) {
            text += &format!("  :{name:<10}  {about}\n");
        } else if about.starts_with("In a game") {
            playing += &format!(" :{name}");
        } else {
            steering += &format!(" :{name}");
        }
    }
    format!("{text}  in a game   {playing}\n  otherwise   {steering}\n{CLOSING}")
}
