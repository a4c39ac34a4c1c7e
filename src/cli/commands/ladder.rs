//! One ladder, and many side by side.

use std::time::Instant;

use anyhow::Result;
use wordladder::{Dictionary, Searcher};

use super::{answer, refusal};
use crate::cli::grammar::LadderArgs;
use crate::cli::output::{LadderAnswer, Record, Refusal, Renderer};
use crate::cli::session::Session;

/// From this many queries on, preparing the searchers saves more time than it takes.
const LONG_BATCH: usize = 200;
/// The pairs that each thread answers before the answers are written. It bounds the memory and the wait.
const ROUND_PAIRS: usize = 512;

pub fn run(session: &mut Session, arguments: &LadderArgs) -> Result<()> {
    let renderer = session.output.renderer();
    let words =
        [&arguments.ends.from].into_iter().chain(&arguments.via).chain([&arguments.ends.to]);
    let record =
        solve(session.searcher()?, &words.map(String::as_str).collect::<Vec<_>>(), renderer);
    answer(session, &record)
}

/// Answers the pairs on all threads, and writes the answers in order.
pub fn answer_pairs(session: &mut Session, pairs: &[(String, String)]) -> Result<()> {
    session.searcher()?;
    if session.query_count >= LONG_BATCH {
        session.workspace.prepare_searchers();
    }
    let (renderer, workers) = (session.output.renderer(), session.workspace.workers.clone());
    for round in pairs.chunks(ROUND_PAIRS * workers.threads()) {
        session.monitor.check()?;
        let searchers = session.workspace.searchers(round.len() / 8, &mut session.output)?;
        let answers =
            workers.map_with(searchers, round.iter().collect(), |searcher, (from, to)| {
                let record = solve(searcher, &[from, to], renderer);
                (renderer.render(&record), record.names_unknown_word())
            });
        for (rendered, has_failed) in answers {
            session.has_failures |= has_failed;
            session.output.write(rendered)?;
        }
        session.output.flush()?;
    }
    Ok(())
}

/// `words` are the two ends with any stops between them. The time is that of the look-up, search and ladder.
fn solve(searcher: &mut Searcher, words: &[&str], renderer: Renderer) -> Record {
    let started = Instant::now();
    let last = words.len() - 1;
    let found = refusal::find_all(searcher.graph().dictionary(), words)
        .map(|ids| searcher.ladder_via(ids[0], &ids[1..last], ids[last]));
    let ms = renderer.millis(started.elapsed());

    let (graph, dictionary) = (searcher.graph(), searcher.graph().dictionary());
    let answer = match found {
        Ok(Ok(ladder)) => LadderAnswer::of(&ladder, dictionary),
        Ok(Err(why)) => refused(dictionary, words[0], words[last], refusal::no_ladder(graph, why)),
        Err(unknown) => {
            refused(dictionary, words[0], words[last], refusal::unknown_words(dictionary, &unknown))
        }
    };
    Record::Ladder(LadderAnswer { ms, ..answer })
}

pub fn refused(dictionary: &Dictionary, from: &str, to: &str, refusal: Refusal) -> LadderAnswer {
    let (from, to) = (dictionary.normalize(from), dictionary.normalize(to));
    LadderAnswer { from, to, refusal: Some(refusal), ..LadderAnswer::default() }
}
