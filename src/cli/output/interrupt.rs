//! What Ctrl-C does: at the prompt it stops the job in hand, and elsewhere it ends the program.

use std::sync::{Once, OnceLock};

use wordladder::Monitor;

static JOB: OnceLock<Monitor> = OnceLock::new();
static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

/// From now on Ctrl-C only interrupts the work that `monitor` watches.
pub fn stop_only(monitor: Monitor) -> Result<(), ctrlc::Error> {
    JOB.get_or_init(|| monitor);
    catch()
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

fn on_interrupt() {
    if let Some(job) = JOB.get() {
        return job.interrupt();
    }
    if let Some(clean_up) = CLEAN_UP.get() {
        clean_up();
    }
    // Dying of the signal, and not with a status, lets a shell's loop stop too.
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
}
