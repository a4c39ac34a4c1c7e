//! What the settings lead to: a dictionary, and its graph once that is needed.

use std::num::NonZeroUsize;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use wordladder::reduction::Reducible;
use wordladder::text::excerpt;
use wordladder::{
    Dictionary, Graph, Monitor, Note, NoteKind, Preference, ReadError, Reader, Rules, Searcher,
    Workers,
};

use super::output::Output;
use super::settings::{Prefer, Settings, WordList};

/// More threads than this only cost memory: each has a searcher.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

pub struct Workspace {
    pub settings: Settings,
    pub workers: Workers,
    pub dictionary: Dictionary,
    /// The reading that no `dictionary` line has reported yet.
    pub unreported_read_time: Duration,
    pub graph: Option<Graph>,
    /// Whether the latest `dictionary` line describes this graph.
    pub is_announced: bool,
    preference: Option<Preference>,
    /// One for each thread that has searched so far.
    searchers: Vec<Searcher>,
    is_prepared: bool,
    reductions: Option<Reductions>,
}

struct Reductions {
    ends: String,
    max_length: usize,
    words: Rc<Reducible>,
}

impl Workspace {
    /// Reads what `settings` name, except what `previous` has already read or built in the same way.
    pub fn open(
        settings: Settings,
        previous: Option<&Self>,
        started: Instant,
        monitor: &Monitor,
        output: &mut Output,
    ) -> Result<Self> {
        let threads = settings.threads.or_else(|| std::thread::available_parallelism().ok());
        let workers = Workers::new(
            threads.map_or(NonZeroUsize::MIN, |threads| threads.min(MAX_THREADS)),
            monitor.clone(),
        );
        let same_words = previous
            .filter(|old| old.settings.dict == settings.dict && old.settings.reads_like(&settings));
        let dictionary = match same_words {
            Some(old) => old.dictionary.clone(),
            None => read(&settings.dict, &settings, &workers, output)?,
        };
        let preference = match (same_words, &settings.prefer) {
            (Some(old), prefer) if old.settings.prefer == *prefer => old.preference.clone(),
            (_, Prefer::List(list)) => {
                let preference =
                    Preference::new(&dictionary, &read(list, &settings, &workers, output)?);
                if !dictionary.ids().any(|word| preference.contains(word)) {
                    output.note(&format!("--prefer: no word of {list} is in {}", settings.dict))?;
                }
                Some(preference)
            }
            _ => None,
        };
        let same_graph = previous.filter(|old| old.settings.joins_like(&settings));
        Ok(Self {
            unreported_read_time: same_words
                .map_or(started.elapsed(), |old| old.unreported_read_time),
            graph: same_graph.and_then(|old| old.graph.clone()),
            is_announced: same_graph.is_some_and(|old| old.is_announced),
            settings,
            workers,
            dictionary,
            preference,
            searchers: Vec::new(),
            is_prepared: false,
            reductions: None,
        })
    }

    /// At least one searcher and at most `count`, after building the graph if need be.
    pub fn searchers(&mut self, count: usize, output: &mut Output) -> Result<&mut [Searcher]> {
        if self.searchers.is_empty() {
            let graph = self.graph.clone().map_or_else(|| self.build(output), Ok)?;
            self.searchers.push(
                Searcher::new(&graph).search(self.settings.search).prefer(self.preference.clone()),
            );
            self.graph = Some(graph);
        }
        let count = count.clamp(1, self.workers.threads());
        while self.searchers.len() < count {
            self.searchers.push(self.searchers[0].clone());
        }
        Ok(&mut self.searchers[..count])
    }

    /// Makes the searchers ready for a long batch.
    pub fn prepare_searchers(&mut self) {
        if !self.is_prepared
            && let Some(first) = self.searchers.first_mut()
        {
            first.prepare();
            self.searchers.truncate(1);
            self.is_prepared = true;
        }
    }

    /// A searcher of its own that prefers the words which puzzles keep to.
    pub fn puzzle_searcher(&mut self, output: &mut Output) -> Result<Searcher> {
        let searcher = self.searchers(1, output)?[0].clone();
        let Some(list) = self.settings.puzzle_list().filter(|_| self.preference.is_none()) else {
            return Ok(searcher);
        };
        let preferred = read(list, &self.settings, &self.workers, output)?;
        Ok(searcher.prefer(Some(Preference::new(&self.dictionary, &preferred))))
    }

    /// The reducible words of up to `max_length` letters or more, worked out once however many lines ask for them.
    pub fn reducible(&mut self, ends: &str, max_length: usize) -> Result<Rc<Reducible>> {
        if let Some(known) = self
            .reductions
            .as_ref()
            .filter(|known| known.ends == ends && known.max_length >= max_length)
        {
            return Ok(Rc::clone(&known.words));
        }
        let words = Rc::new(Reducible::find_up_to(
            max_length,
            &self.dictionary,
            ends,
            self.workers.monitor(),
        )?);
        self.reductions =
            Some(Reductions { ends: ends.to_owned(), max_length, words: Rc::clone(&words) });
        Ok(words)
    }

    fn build(&self, output: &mut Output) -> Result<Graph> {
        let Settings { dict, avoid, resize_cost, .. } = &self.settings;
        let unknown: Vec<String> = avoid
            .iter()
            .filter(|word| self.dictionary.find(word).is_none())
            .map(|word| excerpt(word))
            .collect();
        if !unknown.is_empty() {
            output.note(&format!("--avoid: not in {dict} anyway: {}", unknown.join(", ")))?;
        }
        output.show_activity("building the graph");
        let rules = Rules::new()
            .resize_cost(*resize_cost)
            .avoid(avoid.iter().filter_map(|word| self.dictionary.find(word)));
        Graph::build_with(&self.dictionary, &rules, &self.workers)
            .with_context(|| GraphRefused(dict.clone()))
    }
}

/// Marks the error after which no ladder can be answered.
#[derive(Debug, thiserror::Error)]
#[error("cannot build the graph of {0}")]
pub struct GraphRefused(WordList);

fn read(
    list: &WordList,
    settings: &Settings,
    workers: &Workers,
    output: &mut Output,
) -> Result<Dictionary> {
    output.show_activity("reading the word list");
    let reader = (Reader::new().format(settings.dict_format).encoding(settings.encoding))
        .letters_only(settings.letters_only)
        .no_proper_nouns(settings.no_proper_nouns)
        .fold_accents(settings.fold_accents)
        .workers(workers.clone());
    let result = match list {
        WordList::BuiltIn(list) => reader.read_built_in(*list),
        WordList::File(path) if path.is_dir() => {
            return Err(anyhow!("cannot read {list}: it is a folder"));
        }
        WordList::File(path) => reader.read_file(path),
    };
    let (dictionary, notes) =
        result.map_err(|error| anyhow!("cannot read {list}: {error}{}", remedy(&error)))?;
    if !notes.is_empty() {
        output.note(&format!("{list}: {}", summarize(&notes)))?;
    }
    Ok(dictionary)
}

fn remedy(error: &ReadError) -> &'static str {
    match error {
        ReadError::Ambiguous(_) => {
            "; say which with --dict-format lines, first-column, all-words, hunspell or json"
        }
        ReadError::Json(_) => "; if it is not meant to be JSON, name its form with --dict-format",
        ReadError::Empty(notes) if !notes.is_empty() => "; see --dict-format and --encoding",
        _ => "",
    }
}

fn summarize(notes: &[Note]) -> String {
    let mut flags: Vec<&str> = (notes.iter())
        .filter_map(|note| match note.kind() {
            NoteKind::GuessedEncoding | NoteKind::BadBytes => Some("--encoding"),
            NoteKind::Form(_) | NoteKind::Header | NoteKind::Phrase => Some("--dict-format"),
            _ => None,
        })
        .collect();
    flags.sort_unstable();
    flags.dedup();
    let remedy = match flags[..] {
        [] => None,
        [flag] => Some(format!("{flag} overrules")),
        _ => Some(format!("{} overrule", flags.join(" and "))),
    };
    notes.iter().map(Note::to_string).chain(remedy).collect::<Vec<_>>().join("; ")
}
