//! Beyond one ladder: `all`, `best`, `neighbors`, `stats` and `hardest`.

use std::time::Instant;

use anyhow::Result;
use serde_json::value::RawValue;
use wordladder::{CheapestLadders, Ladder, NoLadder, Searcher};

use super::{answer, ladder, refusal};
use crate::cli::grammar::{AllArgs, BestArgs, Ends};
use crate::cli::output::{
    Count, Hub, LadderAnswer, LengthRow, Neighbor, Neighbors, Record, Refusal, Stats, dot,
};
use crate::cli::session::Session;

fn cheapest(searcher: &mut Searcher, Ends { from, to }: &Ends) -> Result<CheapestLadders, Refusal> {
    let ids = refusal::find_or_refuse(searcher.graph().dictionary(), &[from, to])?;
    searcher
        .cheapest_ladders(ids[0], ids[1])
        .map_err(|why| refusal::no_ladder(searcher.graph(), why))
}

pub fn all(session: &mut Session, AllArgs { ends, limit, dot }: &AllArgs) -> Result<()> {
    // A picture has standard output to itself.
    session.output.diverts_records = *dot;
    let counted = count(session, ends, if *dot { 0 } else { *limit });
    session.output.diverts_records = false;
    let (ladders, dictionary) = (counted?, session.dictionary());
    if *dot {
        let ends = [&ends.from, &ends.to].map(|word| dictionary.normalize(word));
        let picture =
            dot::picture([&ends[0], &ends[1]], ladders.as_ref(), session.searcher()?.graph());
        return Ok(session.output.write_raw(picture)?);
    }
    list(
        session,
        Instant::now(),
        ladders.iter().flat_map(CheapestLadders::iter).take(*limit).map(Ok),
    )
}

fn count(session: &mut Session, ends: &Ends, limit: usize) -> Result<Option<CheapestLadders>> {
    let (dictionary, searcher) = (session.dictionary(), session.searcher()?);
    let started = Instant::now();
    let (ladders, refusal) =
        cheapest(searcher, ends).map_or_else(|why| (None, Some(why)), |all| (Some(all), None));
    let digits = ladders.as_ref().map_or("0".to_owned(), CheapestLadders::count);
    let count = Count {
        from: dictionary.normalize(&ends.from),
        to: dictionary.normalize(&ends.to),
        cost: ladders.as_ref().map(|ladders| ladders.cost().get()),
        listed: digits.parse().map_or(limit, |count: usize| count.min(limit)),
        count: RawValue::from_string(digits)?,
        ms: session.millis(started.elapsed()),
        refusal,
    };
    answer(session, &Record::Count(count))?;
    Ok(ladders)
}

pub fn best(
    session: &mut Session,
    BestArgs { ends: Ends { from, to }, count }: &BestArgs,
) -> Result<()> {
    // A searcher of its own lets the ladders be written as they are found.
    let (mut searcher, dictionary) = (session.searcher()?.clone(), session.dictionary());
    let (graph, started) = (searcher.graph().clone(), Instant::now());
    let ladders = refusal::find_or_refuse(&dictionary, &[from, to]).and_then(|ids| {
        searcher
            .best_ladders(ids[0], ids[1], *count, &session.monitor)
            .map_err(|why| refusal::no_ladder(&graph, why))
    });
    match ladders {
        Ok(ladders) => list(session, started, ladders.map(|ladder| Ok(ladder?))),
        Err(refusal) => {
            let ms = session.millis(started.elapsed());
            answer(
                session,
                &Record::Ladder(LadderAnswer {
                    ms,
                    ..ladder::refused(&dictionary, from, to, refusal)
                }),
            )
        }
    }
}

/// Writes each ladder with the time that it took to find after the one before.
fn list(
    session: &mut Session,
    mut since: Instant,
    ladders: impl Iterator<Item = Result<Ladder>>,
) -> Result<()> {
    for ladder in ladders {
        session.monitor.check()?;
        let ms = session.millis(since.elapsed());
        let listed = LadderAnswer {
            ms,
            is_listed: true,
            ..LadderAnswer::of(&ladder?, &session.workspace.dictionary)
        };
        session.output.emit(&Record::Ladder(listed))?;
        since = Instant::now();
    }
    Ok(())
}

pub fn neighbors(session: &mut Session, typed: &str) -> Result<()> {
    let (graph, dictionary) = (session.searcher()?.graph().clone(), session.dictionary());
    let mut found =
        Neighbors { word: dictionary.normalize(typed), neighbors: Vec::new(), refusal: None };
    match dictionary.find(typed) {
        None => found.refusal = Some(refusal::unknown_words(&dictionary, &[typed])),
        Some(word) if graph.avoids(word) => {
            found.refusal = Some(refusal::no_ladder(&graph, NoLadder::Avoided(word)))
        }
        Some(word) => {
            let neighbors = graph
                .neighbors(word)
                .map(|(other, cost)| Neighbor { cost: cost.get(), word: dictionary.word(other) });
            found.neighbors.extend(neighbors);
            found.neighbors.sort_unstable();
        }
    }
    answer(session, &Record::Neighbors(found))
}

pub fn stats(session: &mut Session) -> Result<()> {
    let (stats, dictionary) = (session.searcher()?.graph().stats(), session.dictionary());
    let by_length = stats.by_length.iter().map(|row| LengthRow {
        length: row.length,
        words: row.words,
        edges: Some(row.edges),
    });
    let hubs = stats
        .best_connected
        .iter()
        .map(|&(word, neighbors)| Hub { word: dictionary.word(word), neighbors });
    let stats = Stats {
        words: stats.words,
        edges: stats.edges,
        components: stats.components,
        isolated: stats.isolated,
        largest_component: stats.largest_component,
        by_length: by_length.collect(),
        best_connected: hubs.collect(),
    };
    answer(session, &Record::Stats(stats))
}

pub fn hardest(session: &mut Session, length: Option<usize>) -> Result<()> {
    let (monitor, dictionary, searcher) =
        (session.monitor.clone(), session.dictionary(), session.searcher()?);
    let started = Instant::now();
    let Some(ladder) = searcher.hardest(length, &monitor)? else {
        let words =
            length.map_or("words".to_owned(), |length| format!("words of {length} letters"));
        return session.fail(&format!("no two {words} are joined by a ladder"));
    };
    let ms = session.millis(started.elapsed());
    answer(session, &Record::Ladder(LadderAnswer { ms, ..LadderAnswer::of(&ladder, &dictionary) }))
}
