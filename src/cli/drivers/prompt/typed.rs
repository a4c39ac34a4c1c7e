//! What a typed line means. The prompt is more lenient than a file, since a slip shows at once.

use anyhow::Result;
use wordladder::puzzle::trace;
use wordladder::text::{is_blank, is_comment};

use crate::cli::commands::check;
use crate::cli::drivers::session::Session;
use crate::cli::grammar::{line_grammar, parse_line};
use crate::cli::queries::{Query, QueryReader, without_link, words};

/// A paste arrives as one text of several lines.
pub fn answer(session: &mut Session, reader: &mut QueryReader, text: &str) -> Result<()> {
    let monitor = session.context.monitor();
    monitor.reset();
    session.context.output.start_afresh();
    session.context.output.show_activity("working");
    for line in text.split(['\n', '\r']) {
        if session.is_over() || monitor.check().is_err() {
            break;
        }
        answer_line(session, reader, line.trim_matches(is_blank))?;
    }
    Ok(())
}

fn answer_line(session: &mut Session, reader: &mut QueryReader, line: &str) -> Result<()> {
    if words(line).is_empty() {
        *reader = QueryReader::for_typing();
        return session.play_line(line).map(drop);
    }
    if let Some(command) = command_without_colon(session, reader, line) {
        *reader = QueryReader::for_typing();
        return session.submit(None, Query::Command(command));
    }
    if session.play_line(line)? {
        return Ok(());
    }
    if is_run_of_words(line) {
        *reader = QueryReader::for_typing();
        let checked = check::own_ladder(&mut session.context, &words(line));
        return session.recover(checked);
    }
    for (_, query) in reader.read_text(0, line) {
        session.submit(None, query)?;
    }
    session.answer_waiting_pairs()?;
    // `reduce yeasty` is a pair of words, but may have been meant as a command.
    if let Some(name) = words(line).first()
        && is_command_name(name)
    {
        session.context.output.advise(&format!("(For the command, type :{name}.)"))?;
    }
    Ok(())
}

/// More words than a pair, and neither a comment nor a command with its colon.
fn is_run_of_words(line: &str) -> bool {
    without_link(words(line)).len() > 2 && !is_comment(line) && !line.starts_with(':')
}

fn command_without_colon(
    session: &mut Session,
    reader: &QueryReader,
    line: &str,
) -> Option<String> {
    let lower = line.to_lowercase();
    let words = words(&lower);
    let is_move = session.game().is_some_and(|game| game.accepts(words[0]));
    let is_playing = session.game().is_some();
    match words[..] {
        ["give", "up"] if is_playing => Some("give-up".to_owned()),
        _ if is_move => None,
        ["help" | "quit" | "exit"] if reader.waiting_word().is_none() => Some(lower),
        [name]
            if name.contains('-') && is_command_name(name) && reader.waiting_word().is_none() =>
        {
            Some(lower)
        }
        ["hint" | "undo" | "flip" | "restart"] if is_playing => Some(lower),
        [name, ..] if is_command_name(name) && words.iter().any(|word| is_flag(word)) => {
            Some(line.to_owned())
        }
        [_, _, flag, ..] if is_flag(flag) && !line.starts_with([':', '#']) => {
            Some(format!("ladder {line}"))
        }
        [name, ..] if is_command_name(name) && is_run_of_words(line) => {
            // `set bet bat` is a ladder, unless it can be read as a question about words.
            let is_query = parse_line(line).is_ok_and(|parsed| parsed.command.is_query());
            let is_ladder = !is_query
                && session.context.graph().is_ok_and(|graph| trace(&graph, &words).is_ok());
            (!is_ladder).then(|| line.to_owned())
        }
        _ => None,
    }
}

fn is_command_name(word: &str) -> bool {
    line_grammar().find_subcommand(word).is_some()
}

fn is_flag(word: &str) -> bool {
    word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
}
