//! What settings lead to: words, a graph and searchers, each made when it is first needed.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wordladder::reduction::Reducible;
use wordladder::text::excerpt;
use wordladder::{Dictionary, Graph, Preference, Reader, Rules, Searcher, WordId, Workers};

use super::cache::Cache;
use super::output::Output;
use super::settings::{GraphKey, Prefer, PreferenceKey, SearchKey, Settings, WordSettings};
use super::word_list::WordList;

/// What making anything takes.
pub struct Means<'a> {
    pub settings: &'a Settings,
    pub workers: &'a Workers,
    pub output: &'a mut Output,
}

#[derive(Default)]
pub struct Workspace {
    words: Cache<WordSettings, Words>,
    allowed_words: Cache<GraphKey, AllowedWords>,
    avoided: Cache<GraphKey, Arc<Avoided>>,
    preferences: Cache<PreferenceKey, Preference>,
    graphs: Cache<GraphKey, Graph>,
    searchers: Cache<SearchKey, Searchers>,
    /// The graph that the latest `dictionary` record describes, and the rules that it names.
    pub announced: Option<(GraphKey, Vec<String>)>,
}

/// The words of `--avoid` and `--avoid-list`.
#[derive(Default)]
pub struct Avoided {
    listed: Vec<WordId>,
    /// Those outside the dictionary, normalised. They can still end a ladder or a reduction.
    unlisted: HashSet<String>,
}

pub struct Words {
    pub dictionary: Dictionary,
    /// The reading that no `dictionary` record has reported yet.
    pub unreported_time: Duration,
}

/// The words that are not avoided, for the commands that need no graph.
pub struct AllowedWords {
    pub dictionary: Dictionary,
    reductions: Option<Reductions>,
}

struct Reductions {
    ends: String,
    max_length: usize,
    words: Rc<Reducible>,
}

/// One for each thread that has searched so far.
pub struct Searchers {
    all: Vec<Searcher>,
    /// The pairs that they have answered.
    pub answered: usize,
}

/// Marks the error after which no ladder can be answered.
#[derive(Debug, thiserror::Error)]
#[error("cannot build the graph of {0}")]
pub struct GraphRefused(WordList);

impl Workspace {
    /// Keeps what is made under `settings` for good, and frees everything else.
    pub fn make_standing(&mut self, settings: &Settings) {
        self.words.make_standing(settings.words.clone());
        self.allowed_words.make_standing(settings.graph_key());
        self.preferences.make_standing(settings.preference_key(settings.puzzle_list()));
        self.avoided.make_standing(settings.graph_key());
        self.graphs.make_standing(settings.graph_key());
        self.searchers.make_standing(settings.search_key());
    }

    pub fn has_graph(&mut self, settings: &Settings) -> bool {
        self.graphs.get(&settings.graph_key()).is_some()
    }

    /// If they have to be read, that is timed from `started`.
    pub fn words(&mut self, means: &mut Means, started: Instant) -> Result<&mut Words> {
        let settings = &means.settings.words;
        self.words.get_or_make(settings.clone(), || {
            let dictionary = settings.source.list.read(&reader(means), means.output)?;
            Ok(Words { dictionary, unreported_time: started.elapsed() })
        })
    }

    pub fn allowed_words(&mut self, means: &mut Means) -> Result<&mut AllowedWords> {
        let (all, avoided) = (self.dictionary(means)?, self.avoided(means)?);
        self.allowed_words.get_or_make(means.settings.graph_key(), || {
            let dictionary =
                if avoided.listed.is_empty() { all } else { all.without(avoided.listed.clone()) };
            Ok(AllowedWords { dictionary, reductions: None })
        })
    }

    pub fn avoided(&mut self, means: &mut Means) -> Result<Arc<Avoided>> {
        let dictionary = self.dictionary(means)?;
        Ok(self
            .avoided
            .get_or_make(means.settings.graph_key(), || {
                find_avoided(&dictionary, means).map(Arc::new)
            })?
            .clone())
    }

    /// The words of the `--prefer` list, if there is one.
    pub fn preference(&mut self, means: &mut Means) -> Result<Option<Preference>> {
        match &means.settings.search.prefer {
            Prefer::List(list) => self.preference_for(list, means).map(Some),
            Prefer::Auto | Prefer::Nothing => Ok(None),
        }
    }

    pub fn preference_for(&mut self, list: &WordList, means: &mut Means) -> Result<Preference> {
        let (dictionary, settings) = (self.dictionary(means)?, &means.settings.words);
        let top = means.settings.search.prefer_top;
        let preference =
            self.preferences.get_or_make(means.settings.preference_key(Some(list)), || {
                let preference = Preference::new(&dictionary, &read_beside(list, top, means)?);
                if !dictionary.ids().any(|word| preference.contains(word)) {
                    let source = &settings.source.list;
                    means.output.note(&format!("--prefer: no word of {list} is in {source}"))?;
                }
                Ok(preference)
            })?;
        Ok(preference.clone())
    }

    pub fn graph(&mut self, means: &mut Means) -> Result<Graph> {
        let (dictionary, settings) = (self.dictionary(means)?, means.settings);
        let avoided = self.avoided(means)?;
        let graph = self.graphs.get_or_make(settings.graph_key(), || {
            let rules = Rules::new()
                .resize_cost(settings.rules.resize_cost)
                .change_cost(settings.rules.change_cost)
                .anagram_cost(settings.rules.anagram_cost)
                .avoid(avoided.listed.clone());
            means.output.show_activity("building the graph");
            Graph::build_with(&dictionary, &rules, means.workers)
                .with_context(|| GraphRefused(settings.words.source.list.clone()))
        })?;
        Ok(graph.clone())
    }

    pub fn searchers(&mut self, means: &mut Means) -> Result<&mut Searchers> {
        let (graph, preference) = (self.graph(means)?, self.preference(means)?);
        self.searchers.get_or_make(means.settings.search_key(), || {
            let search = &means.settings.search;
            let is_decent = search.prefer == Prefer::Auto && means.settings.is_english();
            let preference = preference
                .or_else(|| is_decent.then(|| Preference::without_obscenities(graph.dictionary())));
            let first = Searcher::new(&graph)
                .search(search.way)
                .prefer(preference)
                .rare_cost(search.rare_cost);
            Ok(Searchers { all: vec![first], answered: 0 })
        })
    }

    fn dictionary(&mut self, means: &mut Means) -> Result<Dictionary> {
        Ok(self.words(means, Instant::now())?.dictionary.clone())
    }
}

impl Avoided {
    /// Whether `word`, which is normalised and not in the dictionary, is one of them.
    pub fn has_unlisted(&self, word: &str) -> bool {
        self.unlisted.contains(word)
    }

    fn add(&mut self, word: &str, dictionary: &Dictionary) {
        if let Some(id) = dictionary.find(word) {
            self.listed.push(id);
        } else {
            self.unlisted.insert(dictionary.normalize(word));
        }
    }
}

impl Searchers {
    /// At least one.
    pub fn for_threads(&mut self, count: usize) -> &mut [Searcher] {
        let count = count.max(1);
        while self.all.len() < count {
            self.all.push(self.all[0].clone());
        }
        &mut self.all[..count]
    }

    /// Prepares them once that pays, counting `coming` queries and those before.
    pub fn prepare_for(&mut self, coming: usize, workers: &Workers) -> Result<()> {
        // All threads wait while one prepares.
        if self.all[0].is_worth_preparing((self.answered + coming) / workers.threads()) {
            self.all.truncate(1);
            self.all[0].prepare_with(workers.monitor())?;
        }
        Ok(())
    }
}

impl AllowedWords {
    /// The reducible words of up to `max_length` letters or more, worked out once however many
    /// lines ask for them.
    pub fn reducible(
        &mut self,
        ends: &str,
        max_length: usize,
        workers: &Workers,
    ) -> Result<Rc<Reducible>> {
        if let Some(known) = &self.reductions
            && known.ends == ends
            && known.max_length >= max_length
        {
            return Ok(Rc::clone(&known.words));
        }
        let words =
            Rc::new(Reducible::find_up_to(max_length, &self.dictionary, ends, workers.monitor())?);
        self.reductions =
            Some(Reductions { ends: ends.to_owned(), max_length, words: Rc::clone(&words) });
        Ok(words)
    }
}

fn reader(means: &Means) -> Reader {
    let settings = &means.settings.words;
    Reader::new()
        .format(settings.source.format)
        .encoding(settings.source.encoding)
        .letters_only(settings.letters_only)
        .no_proper_nouns(settings.no_proper_nouns)
        .fold_accents(settings.fold_accents)
        .workers(means.workers.clone())
}

/// Reads a second list as the dictionary was read, or else in a form of its own.
fn read_beside(
    list: &WordList,
    top: Option<NonZeroUsize>,
    means: &mut Means,
) -> Result<Dictionary> {
    let reader = reader(means).top(top.map(NonZeroUsize::get));
    match list.read(&reader, means.output) {
        Err(_) if means.settings.words.source.format.is_some() => {
            list.read(&reader.format(None), means.output)
        }
        outcome => outcome,
    }
}

fn find_avoided(dictionary: &Dictionary, means: &mut Means) -> Result<Avoided> {
    let (rules, mut avoided, mut unknown) = (&means.settings.rules, Avoided::default(), Vec::new());
    for word in &rules.avoid {
        avoided.add(word, dictionary);
        if dictionary.find(word).is_none() {
            unknown.push(excerpt(word));
        }
    }
    if !unknown.is_empty() {
        let list = &means.settings.words.source.list;
        means.output.note(&format!("--avoid: not in {list} anyway: {}", unknown.join(", ")))?;
    }
    if let Some(list) = &rules.avoid_list {
        let listed = read_beside(list, None, means)?;
        for word in listed.ids() {
            avoided.add(&listed.word(word), dictionary);
        }
    }
    Ok(avoided)
}
