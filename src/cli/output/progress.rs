//! A line on the terminal that shows long work going on.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use wordladder::Monitor;

use super::interrupt;

const QUIET_TIME: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// There is one terminal, and so one line.
static STATE: Mutex<State> = Mutex::new(State { activity: None, quiet_since: None, spinner: None });

pub(super) struct Progress;

pub(super) struct State {
    activity: Option<Cow<'static, str>>,
    /// When the work began, or last wrote to the terminal.
    quiet_since: Option<Instant>,
    spinner: Option<ProgressBar>,
}

impl Progress {
    pub fn new(monitor: &Monitor) -> Self {
        static TICKER: Once = Once::new();
        if io::stderr().is_terminal() && !is_output_piped() {
            let monitor = monitor.clone();
            // The work does not depend on this thread, so it may fail to start.
            TICKER.call_once(|| drop(thread::Builder::new().spawn(move || keep_ticking(&monitor))));
        }
        Self
    }

    /// Gives the activity before.
    pub fn set_activity(&self, activity: Option<Cow<'static, str>>) -> Option<Cow<'static, str>> {
        let mut state = lock();
        if state.activity.is_none() || activity.is_none() {
            state.clear();
        }
        std::mem::replace(&mut state.activity, activity)
    }

    /// Takes the line off the terminal, and keeps it off for as long as the result is held.
    pub fn clear(&self) -> MutexGuard<'_, State> {
        let mut state = lock();
        state.clear();
        state
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        end_activity();
    }
}

impl State {
    fn clear(&mut self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
        self.quiet_since = Some(Instant::now());
    }

    fn tick(&mut self, monitor: &Monitor) {
        let elapsed = self.quiet_since.map_or(Duration::ZERO, |since| since.elapsed());
        let Some(activity) = self.activity.as_ref().filter(|_| elapsed >= QUIET_TIME) else {
            return;
        };
        let spinner = self.spinner.get_or_insert_with(|| {
            interrupt::before_ending(end_activity);
            let style = ProgressStyle::with_template("{spinner} {msg}").expect("a valid template");
            ProgressBar::new_spinner().with_style(style)
        });
        let share =
            monitor.progress().map_or(String::new(), |share| format!(" {:.0}%", share * 100.0));
        spinner.set_message(format!("{activity}{share} ({:.1} s)", elapsed.as_secs_f64()));
        spinner.tick();
    }
}

fn lock() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_activity() {
    let mut state = lock();
    state.clear();
    state.activity = None;
}

fn keep_ticking(monitor: &Monitor) {
    loop {
        thread::sleep(TICK);
        lock().tick(monitor);
    }
}

/// The reader of a pipe may be a pager, which then has the terminal to itself.
#[cfg(unix)]
fn is_output_piped() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let kind = std::fs::metadata("/dev/stdout").map(|file| file.file_type());
    kind.is_ok_and(|kind| kind.is_fifo() || kind.is_socket())
}

#[cfg(not(unix))]
fn is_output_piped() -> bool {
    !io::stdout().is_terminal()
}
