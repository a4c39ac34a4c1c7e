//! One ladder, and many side by side.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use wordladder::{BuiltIn, Interrupted, NoLadder, Preference, Searcher, SpelledLadder};

use super::answer::Answer;
use super::refusal::{self, Reason, Refusal};
use super::search_steps;
use crate::cli::context::Context;
use crate::cli::output::{Record, Renderer};
use crate::cli::word_list::WordList;
use crate::cli::workspace::Avoided;

/// The pairs that each thread answers before the answers are written. It bounds the memory and the wait.
const ROUND_PAIRS: usize = 512;
/// The same for the first round, which shows how much work a pair takes.
const TRIAL_PAIRS: usize = 32;
/// Fewer pairs than this are not worth another thread's searcher.
const PAIRS_A_THREAD: usize = 8;
const STEPS_EXPLAINED: usize = 20;

#[derive(Args, Debug)]
pub struct Ends {
    /// The first word
    pub from: String,
    /// The last word
    pub to: String,
}

/// The cheapest ladder between two words
#[derive(Args, Debug)]
pub struct Arguments {
    #[command(flatten)]
    pub ends: Ends,
    #[command(flatten)]
    pub extras: Extras,
}

// No doc comment here: clap would show it as the program's description.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// A stop on the way between the two words; give several in order
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    via: Vec<String>,
    /// Show the search between the two words step by step
    #[arg(long)]
    explain: bool,
    /// With --explain, show this many steps (20)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    limit: Option<u32>,
}

impl Extras {
    /// Takes in what was given ahead of the command's name.
    pub fn add_earlier(&mut self, earlier: Self) {
        self.via.splice(..0, earlier.via);
        self.explain |= earlier.explain;
        self.limit = self.limit.or(earlier.limit);
    }
}

pub fn run(context: &mut Context, Arguments { ends, extras }: &Arguments) -> Result<()> {
    let Extras { via, explain, limit } = extras;
    ensure!(*explain || limit.is_none(), "--limit goes with --explain");
    ensure!(!explain || via.is_empty(), "--explain shows one search, so it does not go with --via");
    ensure!(
        !explain || context.settings().search.rare_cost == 0,
        "--explain shows the search by cost, so it does not go with --rare-cost or --everyday"
    );
    if *explain {
        let graph = context.graph()?;
        let [from, to] = [&ends.from, &ends.to].map(|word| graph.dictionary().find(word));
        ensure!(
            from.and(to).is_some() || !context.settings().search.any_ends,
            "--explain needs ends that are in the dictionary"
        );
        if let (Some(from), Some(to)) = (from, to)
            && !graph.avoids(from)
            && !graph.avoids(to)
        {
            search_steps::show(
                context,
                [from, to],
                limit.map_or(STEPS_EXPLAINED, |limit| limit as usize),
            )?;
        }
    }
    let solver = Solver::of(context);
    let words: Vec<&str> =
        [&ends.from].into_iter().chain(via).chain([&ends.to]).map(String::as_str).collect();
    let answer = solver.solve(context.searcher()?, &words);
    context.emit(&answer)
}

/// Answers the pairs on all threads, and writes the answers in order.
pub fn answer_pairs(context: &mut Context, pairs: &[(String, String)]) -> Result<()> {
    let (solver, workers) = (Solver::of(context), context.workers());
    let mut waiting = pairs;
    while !waiting.is_empty() {
        let all = context.searchers()?;
        let share = if all.answered < TRIAL_PAIRS { TRIAL_PAIRS } else { ROUND_PAIRS };
        if all.answered >= TRIAL_PAIRS {
            all.prepare_for(waiting.len(), &workers)?;
        }
        let round;
        (round, waiting) = waiting.split_at(waiting.len().min(share * workers.threads()));
        all.answered += round.len();
        let searchers = all.for_threads(workers.threads().min(round.len() / PAIRS_A_THREAD));
        let answers =
            workers.map_with(searchers, round.iter().collect(), |searcher, (from, to)| {
                workers.monitor().check()?;
                let answer = solver.solve(searcher, &[from, to]);
                Ok::<_, Interrupted>((solver.renderer.render(&answer), answer.failure().is_some()))
            });
        for answer in answers {
            let (rendered, has_failed) = answer?;
            if has_failed {
                context.count_failure();
            }
            context.output.write(rendered)?;
        }
        context.output.flush()?;
    }
    Ok(())
}

/// Whether the ladder between two words has uncommon ones that `--everyday` would do without.
pub fn has_plainer_way(context: &mut Context, from: &str, to: &str) -> Result<bool> {
    let (dictionary, settings) = (context.dictionary(), context.settings());
    let prefers_common = settings.puzzle_list() == Some(&WordList::BuiltIn(BuiltIn::Common));
    let (Some(from), Some(to)) = (dictionary.find(from), dictionary.find(to)) else {
        return Ok(false);
    };
    if !prefers_common || settings.search.rare_cost > 0 {
        return Ok(false);
    }
    let Some(common) = context.puzzle_preference()? else { return Ok(false) };
    let rare_count = |searcher: &mut Searcher| {
        let words =
            searcher.ladder(from, to).map(|ladder| ladder.words().to_vec()).unwrap_or_default();
        words.iter().filter(|&&word| word != from && word != to && !common.contains(word)).count()
    };
    let given = rare_count(context.searcher()?);
    Ok(given > 0 && rare_count(&mut context.puzzle_searcher()?.rare_cost(u32::MAX)) < given)
}

/// What each thread needs of the context.
struct Solver {
    renderer: Renderer,
    preference: Option<Preference>,
    avoided: Arc<Avoided>,
    any_ends: bool,
}

impl Solver {
    fn of(context: &Context) -> Self {
        Self {
            renderer: context.output.renderer(),
            preference: context.preference(),
            avoided: context.avoided(),
            any_ends: context.settings().search.any_ends,
        }
    }

    /// `words` are the two ends with any stops between them. The time is that of the look-up, search and ladder.
    fn solve(&self, searcher: &mut Searcher, words: &[&str]) -> Answer {
        let (started, last) = (Instant::now(), words.len() - 1);
        let found = match refusal::find_all(searcher.graph().dictionary(), words) {
            Ok(ids) => match searcher.ladder_via(ids[0], &ids[1..last], ids[last]) {
                Ok(ladder) => Ok(SpelledLadder::of(&ladder, searcher.graph())),
                Err(why) => Err(Lack::Ladder(why)),
            },
            Err(unknown) if self.any_ends => self.with_any_ends(searcher, words, unknown),
            Err(unknown) => Err(Lack::Words(unknown)),
        };
        let ms = self.renderer.millis(started.elapsed());

        let (graph, dictionary) = (searcher.graph(), searcher.graph().dictionary());
        let refusal = match found {
            Ok(ladder) => {
                return Answer::spelled(&ladder, dictionary, self.preference.as_ref(), ms);
            }
            Err(Lack::Ladder(why)) => refusal::no_ladder(graph, why),
            Err(Lack::AvoidedEnd(end)) => Refusal::avoided(&end),
            Err(Lack::Words(unknown)) if unknown.is_empty() => Refusal::new(
                Reason::NotConnected,
                "no words of the dictionary join them".to_owned(),
            ),
            Err(Lack::Words(unknown)) => refusal::unknown_words(dictionary, &unknown),
        };
        Answer::refused(dictionary, [words[0], words[last]], refusal, ms)
    }

    /// The ladder where the `unknown` ones of the words may be its ends.
    fn with_any_ends<'a>(
        &self,
        searcher: &mut Searcher,
        words: &[&str],
        mut unknown: Vec<&'a str>,
    ) -> Result<SpelledLadder, Lack<'a>> {
        let graph = searcher.graph();
        for end in [words[0], words[words.len() - 1]] {
            let end = graph.dictionary().normalize(end);
            let id = graph.dictionary().find(&end);
            if id.is_some_and(|id| graph.avoids(id)) || self.avoided.has_unlisted(&end) {
                return Err(Lack::AvoidedEnd(end));
            }
        }
        unknown.retain(|word| words[1..words.len() - 1].contains(word));
        searcher.ladder_with_any_ends(words).ok_or(Lack::Words(unknown))
    }
}

enum Lack<'a> {
    Ladder(NoLadder),
    AvoidedEnd(String),
    /// Those that must be in the dictionary and are not.
    Words(Vec<&'a str>),
}
