//! Grading files of ladders.

mod claims;
mod grade;
mod own_output;
mod records;
mod written;

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use indexmap::IndexMap;
use wordladder::Ladder;

use crate::cli::context::Context;
use crate::cli::input::Source;
use crate::cli::output::WriteError;
use crate::cli::output::phrases::counted;
use crate::cli::queries::{Query, QueryReader};
use claims::{Claim, ClaimReader};
use clap::Args;
use records::{Check, Pairs, Tally};

/// Two normalised words in alphabetical order: a ladder answers its pair in either direction.
type PairKey = [String; 2];

fn pair_key(from: &str, to: &str) -> PairKey {
    [from.min(to), from.max(to)].map(str::to_owned)
}

/// Grade files of ladders
#[derive(Args, Debug)]
pub struct Arguments {
    /// Files with a ladder a line, or this program's own output; standard input if none is named
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The assigned pairs, each of which every file must answer
    #[arg(long, value_name = "FILE")]
    pub pairs: Option<PathBuf>,
}

/// Checks a ladder that was typed at the prompt.
pub fn own_ladder(context: &mut Context, words: &[&str]) -> Result<()> {
    let words = words.iter().map(|&word| word.to_owned()).collect();
    let claim = Claim::Ladder(claims::ClaimedLadder { words, ..Default::default() });
    let check = grade::grade(context.searcher()?, &claim).unwrap_or_default();
    context.emit(&Check { file: "typed".to_owned(), line: Some(1), ..check })
}

pub fn run(context: &mut Context, Arguments { files, pairs }: &Arguments) -> Result<()> {
    ensure!(!files.is_empty() || !io::stdin().is_terminal(), "name the files to check");
    context.searcher()?;
    context.output.show_activity("checking");
    let assigned =
        pairs.as_ref().map_or(Ok(IndexMap::new()), |path| assigned_pairs(context, path))?;

    let standard_input = [PathBuf::from("-")];
    let files = if files.is_empty() { &standard_input[..] } else { files };
    let mut tallies = Vec::new();
    for path in files {
        match context.open(path).and_then(|source| check_file(context, source, &assigned)) {
            Ok(tally) => tallies.push(tally),
            Err(error)
                if files.len() == 1
                    || error.is::<WriteError>()
                    || context.monitor().check().is_err() =>
            {
                return Err(error);
            }
            // One unreadable file must not cost the others their grades.
            Err(error) => context.fail(&format!("{error:#}"))?,
        }
    }
    ensure!(!tallies.is_empty(), "none of the files could be read");
    for tally in tallies {
        if tally.too_costly + tally.invalid + tally.missing > 0 {
            context.count_failure();
        }
        context.emit(&tally)?;
    }
    Ok(())
}

/// The pairs of a query file that have a ladder, each with a cheapest one.
fn assigned_pairs(context: &mut Context, path: &Path) -> Result<IndexMap<PairKey, Ladder>> {
    let (mut source, dictionary) = (context.open(path)?, context.dictionary());
    let (name, mut reader, mut printed) =
        (source.name.clone(), QueryReader::default(), ClaimReader::new(dictionary.clone()));
    let (mut assigned, mut pair_count, mut unknown_count) = (IndexMap::new(), 0, 0);
    let mut take = |context: &mut Context, (line, query)| -> Result<()> {
        match query {
            Query::Pair(from, to) => {
                let key = pair_key(&dictionary.normalize(&from), &dictionary.normalize(&to));
                pair_count += 1;
                unknown_count +=
                    usize::from(key.iter().any(|word| dictionary.find(word).is_none()));
                assigned.extend(
                    grade::cheapest(context.searcher()?, &from, &to).map(|ladder| (key, ladder)),
                );
            }
            Query::Malformed(message) => context.fail_at(&name, line, &message)?,
            Query::Note(note) => context.output.note(&format!("{name}: {note}"))?,
            Query::Command(_) => {}
        }
        Ok(context.monitor().check()?)
    };
    while let Some(lines) = source.next_lines(&mut context.output)? {
        for line in lines {
            let queries = match line.text.as_ref().ok().and_then(|text| printed.printed_pair(text))
            {
                Some(ends) => ends
                    .map(|[from, to]| (line.number, Query::Pair(from, to)))
                    .into_iter()
                    .collect(),
                None => reader.read(&line),
            };
            queries.into_iter().try_for_each(|query| take(context, query))?;
        }
    }
    reader.finish().map_or(Ok(()), |query| take(context, query))?;
    if pair_count == 0 {
        bail!("{name} holds no pairs");
    }
    if unknown_count > 0 {
        context.output.note(&format!(
            "{name}: {} with a word that is not in the dictionary",
            counted(unknown_count, "pair")
        ))?;
    }
    Ok(assigned)
}

/// The grading of one file so far.
struct Sheet {
    tally: Tally,
    /// The assigned pairs that the file takes up, and whether any ladder for each is right.
    answered: HashMap<PairKey, bool>,
    lone_word_count: usize,
}

fn check_file(
    context: &mut Context,
    mut source: Source,
    assigned: &IndexMap<PairKey, Ladder>,
) -> Result<Tally> {
    let (file, dictionary) = (source.name.clone(), context.dictionary());
    let tally = Tally { file: file.clone(), ..Tally::default() };
    let mut sheet = Sheet { tally, answered: HashMap::new(), lone_word_count: 0 };
    let mut reader = ClaimReader::new(dictionary.clone());
    while let Some(lines) = source.next_lines(&mut context.output)? {
        for line in lines {
            context.monitor().check()?;

            let claims = match &line.text {
                Ok(text) => reader.read(line.number, text),
                Err(error) => reader
                    .finish()
                    .into_iter()
                    .chain([(line.number, Claim::Unreadable(error.to_string()))])
                    .collect(),
            };
            claims.into_iter().try_for_each(|claim| sheet.enter(context, claim, assigned))?;
        }
        context.output.flush()?;
    }
    reader.finish().map_or(Ok(()), |claim| sheet.enter(context, claim, assigned))?;
    if sheet.lone_word_count > 0 {
        let lines = counted(sheet.lone_word_count, "line");
        context.output.note(&format!(
            "{file}: {lines} with a word on its own, read as a ladder of no steps"
        ))?;
    }

    for (_, ladder) in assigned.iter().filter(|&(key, _)| !sheet.answered.contains_key(key)) {
        sheet.tally.missing += 1;
        let [from, to] = [ladder.start(), ladder.end()].map(|word| dictionary.word(word));
        context.emit(
            &(Check {
                file: file.clone(),
                best: Some(ladder.cost().get()),
                problem: Some(format!(
                    "no ladder from {from} to {to} is given; {}",
                    grade::offer(ladder, &dictionary)
                )),
                from: Some(from),
                to: Some(to),
                ..Check::default()
            }),
        )?;
    }
    if !assigned.is_empty() {
        sheet.tally.pairs = Some(Pairs {
            assigned: assigned.len(),
            solved: sheet.answered.values().filter(|&&is_right| is_right).count(),
        });
    }
    if sheet.tally.total() == 0 {
        // Without a row of its own, the file would vanish from a table of grades.
        sheet.tally.missing += 1;
        context.emit(
            &(Check {
                file,
                problem: Some("the file holds no ladders".to_owned()),
                ..Check::default()
            }),
        )?;
    }
    Ok(sheet.tally)
}

impl Sheet {
    fn enter(
        &mut self,
        context: &mut Context,
        (line, claim): (usize, Claim),
        assigned: &IndexMap<PairKey, Ladder>,
    ) -> Result<()> {
        let Some(check) = grade::grade(context.searcher()?, &claim) else {
            self.tally.no_ladder += 1;
            return Ok(());
        };
        let is_lone_word = matches!(&claim, Claim::Ladder(ladder) if ladder.words.len() == 1 && ladder.cost.is_none());
        self.lone_word_count += usize::from(is_lone_word);
        *match (check.optimal, check.valid) {
            (true, _) => &mut self.tally.optimal,
            (_, true) => &mut self.tally.too_costly,
            _ => &mut self.tally.invalid,
        } += 1;
        let key = check.from.as_ref().zip(check.to.as_ref()).map(|(from, to)| pair_key(from, to));
        if let Some(key) = key.filter(|key| assigned.contains_key(key)) {
            *self.answered.entry(key).or_default() |= check.optimal;
        }
        context.emit(&Check { file: self.tally.file.clone(), line: Some(line), ..check })
    }
}
