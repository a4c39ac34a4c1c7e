//! One run of the program: its workspace, its output, and the one path that every query takes.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use wordladder::{Dictionary, Monitor, Searcher};

use super::commands::{self, Play};
use super::grammar;
use super::input::{self, Source};
use super::output::{DictionaryLine, ErrorLine, Output, Record, WriteError};
use super::queries::Query;
use super::settings::Settings;
use super::workspace::{GraphRefused, Workspace};

pub struct Session {
    pub workspace: Workspace,
    pub output: Output,
    pub monitor: Monitor,
    pub game: Option<Play>,
    /// Pairs that have been read and not yet answered, so that the threads can share them.
    pub waiting_pairs: Vec<(String, String)>,
    pub query_count: usize,
    /// The time spent on reading and building so far.
    pub setup_time: Duration,
    pub has_failures: bool,
    pub has_quit: bool,
    /// Whether the run was started only to play one game.
    pub ends_with_game: bool,
    /// Whether commands come from lines of queries, and not from the arguments.
    pub is_reading_queries: bool,
    pub is_at_prompt: bool,
    /// The line of the query being answered, in a query file.
    line: Option<usize>,
}

impl Session {
    pub fn open(settings: Settings, started: Instant) -> Result<Self> {
        let monitor = Monitor::new();
        let mut output = Output::new(&settings, &monitor);
        Ok(Self {
            workspace: Workspace::open(settings, None, started, &monitor, &mut output)?,
            output,
            monitor,
            game: None,
            waiting_pairs: Vec::new(),
            query_count: 0,
            setup_time: Duration::ZERO,
            has_failures: false,
            has_quit: false,
            ends_with_game: false,
            is_reading_queries: false,
            is_at_prompt: false,
            line: None,
        })
    }

    /// Leaves the graph's memory to the system, which frees it faster.
    pub fn close(self) {
        std::mem::forget(self.workspace);
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || (self.ends_with_game && self.game.is_none())
    }

    pub fn settings(&self) -> &Settings {
        &self.workspace.settings
    }

    pub fn dictionary(&self) -> Dictionary {
        self.workspace.dictionary.clone()
    }

    /// A time to report, unless times are left out.
    pub fn millis(&self, time: Duration) -> Option<f64> {
        self.output.renderer().millis(time)
    }

    /// Opens a file that a command names; `-` is standard input.
    pub fn open_source(&self, path: &Path) -> Result<Source> {
        if path != Path::new("-") {
            return input::open(path);
        }
        ensure!(
            !self.is_reading_queries,
            "name a file: among queries, a command cannot read standard input"
        );
        Ok(input::standard())
    }

    /// The searcher, after building the graph and reporting it if that has not been done.
    pub fn searcher(&mut self) -> Result<&mut Searcher> {
        if !self.workspace.is_announced {
            let started = Instant::now();
            let edges = self.workspace.searchers(1, &mut self.output)?[0].graph().edge_count();
            let (read_time, build_time) =
                (std::mem::take(&mut self.workspace.unreported_read_time), started.elapsed());
            self.setup_time += build_time;
            self.workspace.is_announced = true;
            self.output.emit(&Record::Dictionary(DictionaryLine {
                source: self.settings().dict.to_string(),
                words: self.workspace.dictionary.len(),
                edges,
                rules: self.settings().unusual_rules(),
                read_ms: self.millis(read_time),
                build_ms: self.millis(build_time),
            }))?;
            self.output.flush()?;
            self.output.show_activity("searching");
        }
        Ok(&mut self.workspace.searchers(1, &mut self.output)?[0])
    }

    /// Switches to `settings` and gives the workspace that was left. On failure nothing changes.
    pub fn switch_to(&mut self, settings: Settings, rereads: bool) -> Result<Workspace> {
        let (started, previous) = (Instant::now(), (!rereads).then_some(&self.workspace));
        let fresh = Workspace::open(settings, previous, started, &self.monitor, &mut self.output)?;
        self.setup_time += started.elapsed();
        self.output.configure(&fresh.settings);
        Ok(std::mem::replace(&mut self.workspace, fresh))
    }

    /// Goes back to a workspace that [`switch_to`](Self::switch_to) left.
    pub fn switch_back(&mut self, mut earlier: Workspace) {
        let reported_another =
            self.workspace.is_announced && !earlier.settings.joins_like(self.settings());
        earlier.is_announced &= !reported_another;
        self.output.configure(&earlier.settings);
        self.workspace = earlier;
    }

    /// Takes `text` as moves if a game is on and it is no command, and says whether it did.
    pub fn play_line(&mut self, text: &str) -> Result<bool> {
        let is_move = self.game.is_some() && !text.trim_start().starts_with(':');
        if is_move {
            commands::play_words(self, text)?;
        }
        Ok(is_move)
    }

    /// Answers a query, except that pairs wait for [`answer_waiting_pairs`](Self::answer_waiting_pairs).
    ///
    /// A query that fails is reported. An error comes back only if the run cannot go on.
    pub fn submit(&mut self, line: Option<usize>, query: Query) -> Result<()> {
        if !matches!(query, Query::Pair(..)) {
            self.answer_waiting_pairs()?;
        }
        self.line = line;
        let outcome = match query {
            Query::Pair(from, to) => {
                self.query_count += 1;
                self.waiting_pairs.push((from, to));
                Ok(())
            }
            Query::Command(text) => {
                let parsed = grammar::parse_line(&text);
                self.query_count +=
                    usize::from(parsed.as_ref().map_or(true, |line| line.command.is_query()));
                parsed.and_then(|line| commands::execute_line(self, line))
            }
            Query::Malformed(message) => {
                self.query_count += 1;
                // It was meant as a pair, and in a file of pairs the dictionary's line comes first.
                self.searcher().map(drop).and_then(|()| self.fail(&message))
            }
            Query::Note(note) => self.output.note(&note).map_err(Into::into),
        };
        self.recover(outcome)
    }

    pub fn answer_waiting_pairs(&mut self) -> Result<()> {
        let pairs = std::mem::take(&mut self.waiting_pairs);
        let outcome = if pairs.is_empty() { Ok(()) } else { commands::answer_pairs(self, &pairs) };
        self.recover(outcome)
    }

    /// Reports that the current query, or a part of it, could not be answered.
    pub fn fail(&mut self, message: &str) -> Result<()> {
        self.fail_at(None, self.line, message)
    }

    /// The same for a line of a file that a command reads.
    pub fn fail_at(
        &mut self,
        file: Option<&str>,
        line: Option<usize>,
        message: &str,
    ) -> Result<()> {
        self.has_failures = true;
        let error = ErrorLine { file: file.map(str::to_owned), line, message: message.to_owned() };
        Ok(self.output.emit(&Record::Error(error))?)
    }

    /// Reports an error and goes on, unless it is one that ends the run.
    pub fn recover(&mut self, outcome: Result<()>) -> Result<()> {
        match outcome {
            Err(error)
                if error.is::<WriteError>()
                    || (error.is::<GraphRefused>() && !self.is_at_prompt) =>
            {
                Err(error)
            }
            Err(_) if self.monitor.check().is_err() => self.fail("interrupted"),
            Err(error) => self.fail(&format!("{error:#}")),
            Ok(()) => Ok(()),
        }
    }
}
