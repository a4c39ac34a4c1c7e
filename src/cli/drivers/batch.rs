//! The driver for query files and pipes: no prompts, and answers in order as the lines arrive.

use std::time::{Duration, Instant};

use anyhow::Result;
use wordladder::text::Line;

use super::session::Session;
use crate::cli::input::Source;
use crate::cli::queries::{Query, QueryReader};

pub fn run(session: &mut Session, mut source: Source) -> Result<()> {
    let mut reader = QueryReader::default();
    // Waiting for input is not counted, nor is reading or building, which have their own figures.
    let (mut busy, setup_before) = (Duration::ZERO, session.context.setup_time());
    while !session.is_over() {
        session.context.output.pause_for_input()?;
        let Some(lines) = source.next_lines(&mut session.context.output)? else { break };
        session.context.output.show_activity("answering");
        let started = Instant::now();
        answer(session, &mut reader, &lines, &source.name)?;
        busy += started.elapsed();
    }
    if let Some((line, query)) = reader.finish() {
        session.submit(Some(line), query)?;
    }

    session.stop_game()?;

    if !session.ends_with_game() {
        let answering = busy.saturating_sub(session.context.setup_time() - setup_before);
        if session.query_count() == 0 {
            // With no queries, the time to build is all there is to hand in.
            session.context.graph()?;
        }
        session.context.emit_summary(session.query_count(), answering)?;
    }
    Ok(session.context.output.flush()?)
}

fn answer(
    session: &mut Session,
    reader: &mut QueryReader,
    lines: &[Line],
    file: &str,
) -> Result<()> {
    for line in lines {
        if session.is_over() {
            break;
        }
        if let Ok(text) = &line.text
            && session.play_line(text)?
        {
            continue;
        }
        for (number, query) in reader.read(line) {
            match query {
                Query::Note(note) => session.context.note(&format!("{file}: {note}"))?,
                query => session.submit(Some(number), query)?,
            }
        }
    }
    session.answer_waiting_pairs()
}
