//! The driver for query files and pipes: no prompts, and answers in order as the lines arrive.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::input::Source;
use super::output::{Record, Summary};
use super::queries::{Query, QueryReader};
use super::session::Session;

pub fn run(session: &mut Session, source: Source) -> Result<()> {
    let name = source.name.clone();
    let mut batches = source.batches(session.settings().encoding);
    let mut reader = QueryReader::default();
    // Waiting for input is not counted, nor is reading or building, which have their own figures.
    let (mut busy, setup_before) = (Duration::ZERO, session.setup_time);
    while !session.is_over() {
        session.output.rest()?;
        let Some(lines) = batches.next() else { break };
        session.output.show_activity("answering");
        let (lines, started) = (lines?, Instant::now());
        for line in lines {
            match &line.text {
                _ if session.is_over() => break,
                Ok(text) if session.play_line(text)? => {}
                _ => reader
                    .read(&line)
                    .into_iter()
                    .try_for_each(|query| submit(session, &name, query))?,
            }
        }
        session.answer_waiting_pairs()?;
        busy += started.elapsed();
    }
    reader.finish().map_or(Ok(()), |query| submit(session, &name, query))?;

    let ms = session.millis(busy.saturating_sub(session.setup_time - setup_before));
    if !session.ends_with_game {
        if session.query_count == 0 {
            // With no queries, the time to build is all there is to hand in.
            session.searcher()?;
        }
        session.output.emit(&Record::Summary(Summary { queries: session.query_count, ms }))?;
    }
    Ok(session.output.flush()?)
}

fn submit(session: &mut Session, source: &str, (line, query): (usize, Query)) -> Result<()> {
    match query {
        Query::Note(note) => Ok(session.output.note(&format!("{source}: {note}"))?),
        query => session.submit(Some(line), query),
    }
}
