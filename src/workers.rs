//! Sharing a list of jobs among threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{panic, thread};

use crate::monitor::Monitor;

/// The threads that a piece of work may use, and the [`Monitor`] that watches it.
#[derive(Clone, Debug)]
pub struct Workers {
    /// The default is found out when it is needed, since that means reading several system files.
    threads: OnceLock<NonZeroUsize>,
    monitor: Monitor,
}

impl Default for Workers {
    /// One thread for each core, and a monitor that nobody else holds.
    fn default() -> Self {
        Self { threads: OnceLock::new(), monitor: Monitor::new() }
    }
}

impl Workers {
    /// At most `threads` threads, the caller's included.
    pub fn new(threads: NonZeroUsize, monitor: Monitor) -> Self {
        Self { threads: threads.into(), monitor }
    }

    /// The most threads that work at once.
    pub fn threads(&self) -> usize {
        self.threads
            .get_or_init(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
            .get()
    }

    /// The monitor that the work polls.
    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    /// Does every job and returns the results in the jobs' order.
    ///
    /// Each thread has one of `states` to itself, such as a [`Searcher`](crate::Searcher), so no more threads
    /// run than there are states.
    ///
    /// # Panics
    /// If `states` is empty.
    pub fn map_with<S: Send, J: Send, R: Send>(
        &self,
        states: &mut [S],
        jobs: Vec<J>,
        work: impl Fn(&mut S, J) -> R + Sync,
    ) -> Vec<R> {
        let helper_count = self.threads().min(jobs.len()).saturating_sub(1);
        let queue = Mutex::new(jobs.into_iter().enumerate());
        let next_job = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let drain = |state: &mut S| -> Vec<(usize, R)> {
            std::iter::from_fn(next_job).map(|(index, job)| (index, work(state, job))).collect()
        };
        let (own_state, helper_states) =
            states.split_first_mut().expect("a state for the calling thread");
        let own_core = cores::current();
        let mut results = thread::scope(|scope| {
            // A helper that the system refuses to start only leaves more jobs for the others.
            let mut helpers = Vec::new();
            for state in helper_states.iter_mut().take(helper_count) {
                helpers.extend(thread::Builder::new().spawn_scoped(scope, || {
                    cores::leave(own_core);
                    drain(state)
                }));
                // A helper that was put on this core can only leave it once it runs.
                thread::yield_now();
            }
            let mut results = drain(own_state);
            for helper in helpers {
                results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            results
        });
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    pub(crate) fn map<J: Send, R: Send>(
        &self,
        jobs: Vec<J>,
        work: impl Fn(J) -> R + Sync,
    ) -> Vec<R> {
        self.map_with(&mut vec![(); self.threads()], jobs, |(), job| work(job))
    }
}

/// Linux may start a thread on its parent's core, and move it only milliseconds later: as long as a
/// whole stage of the build takes.
#[cfg(target_os = "linux")]
mod cores {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    pub fn current() -> usize {
        sched_getcpu()
    }

    /// Afterwards the thread may run wherever it could before. If this fails, it merely stays.
    pub fn leave(core: usize) {
        if core == current()
            && core < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(core);
            let _ = sched_setaffinity(None, &others);
            let _ = sched_setaffinity(None, &allowed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod cores {
    pub fn current() -> usize {
        0
    }

    pub fn leave(_: usize) {}
}
