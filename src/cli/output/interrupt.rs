//! What Ctrl-C does: at the prompt it stops the job in hand, and elsewhere it ends the program.

use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};

use anyhow::Result;
use wordladder::Monitor;

static JOB: Mutex<Option<Monitor>> = Mutex::new(None);
static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

/// While `work` lasts, Ctrl-C only interrupts what `monitor` watches.
pub fn stopping_only<T>(monitor: &Monitor, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch()?;
    let earlier = job().replace(monitor.clone());
    let outcome = work();
    *job() = earlier;
    outcome
}

/// Has `clean_up` run before Ctrl-C ends the program.
pub(super) fn before_ending(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| clean_up);
    // Uncaught, Ctrl-C still ends the program.
    let _ = catch();
}

fn catch() -> Result<(), ctrlc::Error> {
    static CAUGHT: Once = Once::new();
    let mut outcome = Ok(());
    CAUGHT.call_once(|| outcome = ctrlc::set_handler(on_interrupt));
    outcome
}

fn job() -> MutexGuard<'static, Option<Monitor>> {
    JOB.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_interrupt() {
    if let Some(job) = &*job() {
        return job.interrupt();
    }
    if let Some(clean_up) = CLEAN_UP.get() {
        clean_up();
    }
    // Dying of the signal, and not with a status, lets a shell's loop stop too.
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
}
