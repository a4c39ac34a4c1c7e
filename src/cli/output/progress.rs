//! A line on the terminal that shows long work going on.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use wordladder::Monitor;

const QUIET_TIME: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

pub(super) struct Progress(Arc<Mutex<State>>);

pub(super) struct State {
    activity: Option<&'static str>,
    /// When the work began, or last wrote to the terminal.
    quiet_since: Instant,
    spinner: Option<ProgressBar>,
}

impl Progress {
    pub fn new(monitor: &Monitor) -> Self {
        let state = Arc::new(Mutex::new(State {
            activity: None,
            quiet_since: Instant::now(),
            spinner: None,
        }));
        if io::stderr().is_terminal() {
            let (state, monitor) = (Arc::downgrade(&state), monitor.clone());
            // The work does not depend on this thread, so it may fail to start.
            let _ = thread::Builder::new().spawn(move || tick_while_alive(&state, &monitor));
        }
        Self(state)
    }

    pub fn set_activity(&self, activity: Option<&'static str>) {
        let mut state = lock(&self.0);
        if state.activity.is_none() || activity.is_none() {
            state.clear();
        }
        state.activity = activity;
    }

    /// Takes the line off the terminal, and keeps it off for as long as the result is held.
    pub fn clear(&self) -> MutexGuard<'_, State> {
        let mut state = lock(&self.0);
        state.clear();
        state
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.set_activity(None);
    }
}

impl State {
    fn clear(&mut self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
        self.quiet_since = Instant::now();
    }

    fn tick(&mut self, monitor: &Monitor) {
        let elapsed = self.quiet_since.elapsed();
        let Some(activity) = self.activity.filter(|_| elapsed >= QUIET_TIME) else { return };
        let style = || ProgressStyle::with_template("{spinner} {msg}").expect("a valid template");
        let spinner =
            self.spinner.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style()));
        let share =
            monitor.progress().map_or(String::new(), |share| format!(" {:.0}%", share * 100.0));
        spinner.set_message(format!("{activity}{share} ({:.1} s)", elapsed.as_secs_f64()));
        spinner.tick();
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tick_while_alive(state: &Weak<Mutex<State>>, monitor: &Monitor) {
    while let Some(state) = state.upgrade() {
        lock(&state).tick(monitor);
        drop(state);
        thread::sleep(TICK);
    }
}
