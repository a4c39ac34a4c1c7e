//! What a command may touch: the words, a searcher, the files it names, and the output.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use wordladder::{Dictionary, Graph, Monitor, Preference, Searcher, Workers};

use super::input::Source;
use super::options::unusual_rules;
use super::output::remarks::{DictionaryLine, ErrorLine, Seed, Summary};
use super::output::{Output, Record};
use super::settings::Settings;
use super::workspace::{AllowedWords, Avoided, Means, Searchers, Workspace};

/// More threads than this only cost memory: each has a searcher.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

pub struct Context {
    pub output: Output,
    in_force: InForce,
    workspace: Workspace,
    /// Whether commands come from lines of queries, which then have standard input to themselves.
    is_among_queries: bool,
    is_at_prompt: bool,
    /// The line of the query being answered, in a query file.
    line: Option<usize>,
    /// The time spent on reading and building so far.
    setup_time: Duration,
    has_failures: bool,
}

/// Settings, and what is made from them at once.
#[derive(Clone)]
struct InForce {
    settings: Settings,
    workers: Workers,
    dictionary: Dictionary,
    avoided: Arc<Avoided>,
    preference: Option<Preference>,
}

impl InForce {
    /// Reads every list that `settings` name, so that a bad one is refused before any query.
    fn new(
        settings: Settings,
        workspace: &mut Workspace,
        output: &mut Output,
        monitor: &Monitor,
        started: Instant,
    ) -> Result<Self> {
        settings.check()?;
        let threads = settings.threads.or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.unwrap_or(NonZeroUsize::MIN).min(MAX_THREADS);
        let workers = Workers::new(threads, monitor.clone());
        let mut means = Means { settings: &settings, workers: &workers, output };
        let dictionary = workspace.words(&mut means, started)?.dictionary.clone();
        let other_lists_started = Instant::now();
        let avoided = workspace.avoided(&mut means)?;
        let preference = workspace.preference(&mut means)?;
        let words = workspace.words(&mut means, started)?;
        if !words.unreported_time.is_zero() {
            words.unreported_time += other_lists_started.elapsed();
        }
        Ok(Self { settings, workers, dictionary, avoided, preference })
    }
}

/// What commands use.
impl Context {
    pub fn settings(&self) -> &Settings {
        &self.in_force.settings
    }

    pub fn dictionary(&self) -> Dictionary {
        self.in_force.dictionary.clone()
    }

    /// The words of the `--prefer` list, if there is one.
    pub fn preference(&self) -> Option<Preference> {
        self.in_force.preference.clone()
    }

    pub fn avoided(&self) -> Arc<Avoided> {
        Arc::clone(&self.in_force.avoided)
    }

    pub fn workers(&self) -> Workers {
        self.in_force.workers.clone()
    }

    pub fn monitor(&self) -> Monitor {
        self.in_force.workers.monitor().clone()
    }

    pub fn allowed_words(&mut self) -> Result<&mut AllowedWords> {
        let (workspace, mut means) = self.workspace();
        workspace.allowed_words(&mut means)
    }

    /// The dictionary without the avoided words.
    pub fn allowed_dictionary(&mut self) -> Result<Dictionary> {
        Ok(self.allowed_words()?.dictionary.clone())
    }

    /// The graph, after building and reporting it if that has not been done.
    pub fn graph(&mut self) -> Result<Graph> {
        Ok(self.searcher()?.graph().clone())
    }

    pub fn searcher(&mut self) -> Result<&mut Searcher> {
        Ok(&mut self.searchers()?.for_threads(1)[0])
    }

    pub fn searchers(&mut self) -> Result<&mut Searchers> {
        if let Some(line) = self.build()? {
            self.output.emit(&line)?;
            self.output.flush()?;
        }
        let (workspace, mut means) = self.workspace();
        workspace.searchers(&mut means)
    }

    /// The graph, for a command that needs standard output to itself.
    pub fn graph_reported_aside(&mut self) -> Result<Graph> {
        if let Some(line) = self.build()? {
            self.output.emit_aside(&line)?;
        }
        self.graph()
    }

    /// The words that puzzles keep to, if they do.
    pub fn puzzle_preference(&mut self) -> Result<Option<Preference>> {
        let (workspace, mut means) = self.workspace();
        means
            .settings
            .puzzle_list()
            .map(|list| workspace.preference_for(list, &mut means))
            .transpose()
    }

    /// A searcher of its own that prefers those.
    pub fn puzzle_searcher(&mut self) -> Result<Searcher> {
        let searcher = self.searcher()?.clone().rare_cost(0);
        Ok(searcher.prefer(self.puzzle_preference()?))
    }

    /// Opens a file that a command names; `-` is standard input.
    pub fn open(&self, path: &Path) -> Result<Source> {
        ensure!(
            path != Path::new("-") || !self.is_among_queries,
            "name a file: among queries, a command cannot read standard input"
        );
        Source::open(path, self.settings().words.source.encoding, &self.monitor())
    }

    /// The time since `started`, unless times are left out.
    pub fn millis_since(&self, started: Instant) -> Option<f64> {
        self.output.renderer().millis(started.elapsed())
    }

    pub fn emit(&mut self, record: &dyn Record) -> Result<()> {
        self.has_failures |= record.failure().is_some();
        Ok(self.output.emit(record)?)
    }

    pub fn emit_aside(&mut self, record: &dyn Record) -> Result<()> {
        self.has_failures |= record.failure().is_some();
        Ok(self.output.emit_aside(record)?)
    }

    pub fn note(&mut self, note: &str) -> Result<()> {
        Ok(self.output.note(note)?)
    }

    /// The seed that was given, or else a fresh one short enough to retype.
    pub fn seed(given: Option<u64>) -> Seed {
        Seed { seed: given.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000) }
    }

    pub fn emit_summary(&mut self, queries: usize, time: Duration) -> Result<()> {
        if self.settings().appearance.quiet {
            return Ok(());
        }
        self.emit(&Summary { queries, ms: self.output.renderer().millis(time) })
    }

    /// Reports that the current query, or a part of it, could not be answered.
    pub fn fail(&mut self, message: &str) -> Result<()> {
        self.report(&ErrorLine { file: None, line: self.line, message })
    }

    /// The same for a line of a file that a command reads.
    pub fn fail_at(&mut self, file: &str, line: usize, message: &str) -> Result<()> {
        self.report(&ErrorLine { file: Some(file), line: Some(line), message })
    }

    /// Makes the run end in failure, for a reason that the answers already give.
    pub fn count_failure(&mut self) {
        self.has_failures = true;
    }

    pub fn is_among_queries(&self) -> bool {
        self.is_among_queries
    }

    pub fn is_at_prompt(&self) -> bool {
        self.is_at_prompt
    }

    fn report(&mut self, error: &ErrorLine) -> Result<()> {
        self.emit(error)?;
        self.note(&error.place_and_message())
    }

    /// Builds the graph if need be. Gives the line that reports it, if one is due.
    fn build(&mut self) -> Result<Option<DictionaryLine>> {
        if self.is_announced() {
            return Ok(None);
        }
        let (key, rules) = (self.settings().graph_key(), unusual_rules(self.settings()));
        let (started, renderer) = (Instant::now(), self.output.renderer());
        let (workspace, mut means) = self.workspace();
        let graph = workspace.searchers(&mut means)?.for_threads(1)[0].graph().clone();
        let build_time = started.elapsed();
        let read_time = std::mem::take(&mut workspace.words(&mut means, started)?.unreported_time);
        workspace.announced = Some((key, rules.clone()));
        self.setup_time += build_time;
        self.output.show_activity("searching");
        let settings = self.settings();
        Ok((!settings.appearance.quiet).then(|| DictionaryLine {
            source: settings.words.source.list.to_string(),
            words: graph.dictionary().len(),
            edges: graph.edge_count(),
            rules,
            read_ms: renderer.millis(read_time),
            build_ms: renderer.millis(build_time),
        }))
    }

    /// Whether the latest `dictionary` record is of this graph, and names no rule that has ended.
    fn is_announced(&self) -> bool {
        let Some((key, rules)) = &self.workspace.announced else { return false };
        *key == self.settings().graph_key()
            && rules.iter().all(|rule| unusual_rules(self.settings()).contains(rule))
    }

    fn workspace(&mut self) -> (&mut Workspace, Means<'_>) {
        let InForce { settings, workers, .. } = &self.in_force;
        (&mut self.workspace, Means { settings, workers, output: &mut self.output })
    }
}

/// What drivers use.
impl Context {
    /// Reading the words is timed from `started`.
    pub fn new(settings: Settings, started: Instant) -> Result<Self> {
        let (monitor, mut workspace) = (Monitor::new(), Workspace::default());
        let mut output = Output::new(settings.appearance, &monitor);
        workspace.make_standing(&settings);
        Ok(Self {
            in_force: InForce::new(settings, &mut workspace, &mut output, &monitor, started)?,
            output,
            workspace,
            is_among_queries: false,
            is_at_prompt: false,
            line: None,
            setup_time: Duration::ZERO,
            has_failures: false,
        })
    }

    pub fn start_queries(&mut self) {
        self.is_among_queries = true;
    }

    pub fn move_to_prompt(&mut self) {
        self.is_at_prompt = true;
    }

    pub fn set_line(&mut self, line: Option<usize>) {
        self.line = line;
    }

    pub fn setup_time(&self) -> Duration {
        self.setup_time
    }

    pub fn has_failures(&self) -> bool {
        self.has_failures
    }

    pub fn has_graph(&mut self) -> bool {
        self.workspace.has_graph(&self.in_force.settings)
    }

    /// Whether a ladder joins the two words. Prints no record.
    pub fn has_ladder(&mut self, from: &str, to: &str) -> bool {
        let dictionary = self.dictionary();
        let (Some(from), Some(to)) = (dictionary.find(from), dictionary.find(to)) else {
            return false;
        };
        let (workspace, mut means) = self.workspace();
        workspace.graph(&mut means).is_ok_and(|graph| graph.are_connected(from, to))
    }

    /// Does `work` under other settings, and goes back to the present ones.
    pub fn under<T>(
        &mut self,
        settings: Settings,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (started, monitor) = (Instant::now(), self.monitor());
        let other =
            InForce::new(settings, &mut self.workspace, &mut self.output, &monitor, started)?;
        self.setup_time += started.elapsed();
        let present = self.put_in_force(other);
        let outcome = work(self);
        self.put_in_force(present);
        outcome
    }

    /// Makes `settings` the standing ones. A graph in use is rebuilt at once, so that a failure can
    /// leave everything as it was.
    pub fn adopt(&mut self, settings: Settings) -> Result<()> {
        // A rule that ends here is reported as a changed setting, and needs no new line.
        if let Some((_, rules)) = &mut self.workspace.announced {
            rules.clear();
        }
        let needs_graph = self.has_graph();
        self.try_to_adopt(settings, needs_graph)
    }

    /// The same, but keeps nothing that has been read or built.
    pub fn adopt_afresh(&mut self, settings: Settings) -> Result<()> {
        let needs_graph = self.has_graph();
        let earlier = std::mem::take(&mut self.workspace);
        self.try_to_adopt(settings, needs_graph).inspect_err(|_| self.workspace = earlier)
    }

    /// Leaves the graph's memory to the system, which frees it faster.
    pub fn close(self) {
        std::mem::forget((self.workspace, self.in_force));
    }

    fn try_to_adopt(&mut self, settings: Settings, needs_graph: bool) -> Result<()> {
        let adopted = self.under(settings, |context| {
            if needs_graph {
                context.graph()?;
            }
            Ok(context.in_force.clone())
        })?;
        self.workspace.make_standing(&adopted.settings);
        self.put_in_force(adopted);
        Ok(())
    }

    /// Gives what was in force before.
    fn put_in_force(&mut self, in_force: InForce) -> InForce {
        self.output.configure(in_force.settings.appearance);
        std::mem::replace(&mut self.in_force, in_force)
    }
}
