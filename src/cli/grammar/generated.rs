//! The shells' completion scripts and the manual page, made from the grammar.

use clap_complete::Shell;

use super::arguments::{grammar, grammar_without_options};

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), "wordladder", &mut script);
    script
}

/// One page for everything: the usual one for the program, with a section for each command's own arguments.
pub fn manual() -> std::io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let program = clap_mangen::Man::new(grammar());
    program.render_title(&mut page)?;
    program.render_name_section(&mut page)?;
    program.render_synopsis_section(&mut page)?;
    program.render_description_section(&mut page)?;
    program.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for command in grammar_without_options().get_subcommands() {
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
