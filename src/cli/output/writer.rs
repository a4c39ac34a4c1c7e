//! The two streams: what goes to which, in what order, and what stands between records.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use wordladder::Monitor;

use super::format::{Rendered, remark};
use super::look::Look;
use super::progress::Progress;
use super::record::{List, Record};
use super::renderer::{Appearance, Renderer, as_aside};

#[derive(Debug, thiserror::Error)]
#[error("cannot write the output")]
pub struct WriteError(#[from] io::Error);

impl WriteError {
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

pub struct Output {
    renderer: Renderer,
    out: BufWriter<AutoStream<Stdout>>,
    is_terminal: bool,
    /// Whether anything has been written since the start, or on a terminal since the last prompt.
    has_written: bool,
    /// The list that the last record belongs to.
    open_list: Option<List>,
    progress: Progress,
}

impl Output {
    pub fn new(appearance: Appearance, monitor: &Monitor) -> Self {
        Self {
            renderer: Renderer::new(appearance),
            // The renderer decides on colour; this stream only makes a Windows console understand it.
            out: BufWriter::with_capacity(64 << 10, AutoStream::always(io::stdout())),
            is_terminal: io::stdout().is_terminal(),
            has_written: false,
            open_list: None,
            progress: Progress::new(monitor),
        }
    }

    pub fn configure(&mut self, appearance: Appearance) {
        self.renderer = Renderer::new(appearance);
    }

    pub fn renderer(&self) -> Renderer {
        self.renderer
    }

    /// Starts the output of a typed line: with no blank line above it, and for the terminal's
    /// present width.
    pub fn start_afresh(&mut self) {
        if self.is_terminal {
            (self.has_written, self.open_list) = (false, None);
            self.configure(self.renderer.appearance);
        }
    }

    pub fn emit(&mut self, record: &dyn Record) -> Result<(), WriteError> {
        self.write(self.renderer.render(record))
    }

    /// Writes a record to standard error, as text, since it would spoil standard output.
    pub fn emit_aside(&mut self, record: &dyn Record) -> Result<(), WriteError> {
        self.write(as_aside(record))
    }

    pub fn note(&mut self, note: &str) -> Result<(), WriteError> {
        self.write(Rendered::aside(remark(note)))
    }

    /// Tells the person at the prompt something that does not belong among redirected answers.
    pub fn advise(&mut self, advice: &str) -> Result<(), WriteError> {
        self.write(Rendered::aside(format!("{advice}\n")))
    }

    /// Writes text that is in no output format, such as a picture.
    pub fn write_raw(&mut self, body: String) -> Result<(), WriteError> {
        self.write(Rendered::body(body))
    }

    pub fn write(&mut self, rendered: Rendered) -> Result<(), WriteError> {
        let Rendered { body, list, stands_apart, aside } = rendered;
        if !body.is_empty() {
            let _cleared = self.is_terminal.then(|| self.progress.clear());
            if list.is_none() || list != self.open_list {
                if stands_apart && self.has_written {
                    self.out.write_all(b"\n")?;
                }
                if let Some(List { header: Some(header), .. }) = &list {
                    writeln!(self.out, "{header}")?;
                }
            }
            self.out.write_all(body.as_bytes())?;
            if self.is_terminal {
                self.out.flush()?;
            }
            (self.has_written, self.open_list) = (true, list);
        }
        if !aside.is_empty() {
            // Flushing first keeps the order when both streams go to one place.
            self.flush()?;
            let _cleared = self.progress.clear();
            write_to_standard_error(&aside);
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), WriteError> {
        Ok(self.out.flush()?)
    }

    /// Names the work in hand, for a terminal to show if it lasts.
    pub fn show_activity(&mut self, activity: impl Into<Cow<'static, str>>) {
        self.progress.set_activity(Some(activity.into()));
    }

    /// Shows no progress while `wait` lasts, since someone may be typing.
    pub fn while_waiting<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let activity = self.progress.set_activity(None);
        let outcome = wait();
        self.progress.set_activity(activity);
        outcome
    }

    /// Delivers everything and shows no progress, ahead of a wait for input.
    pub fn pause_for_input(&mut self) -> Result<(), WriteError> {
        self.progress.set_activity(None);
        self.flush()
    }
}

/// With standard error closed there is nowhere left to complain, so a failure is ignored.
fn write_to_standard_error(text: &str) {
    let look = Look::of_standard_error();
    for line in text.lines() {
        let _ = io::stderr().write_all(format!("{}\n", look.fit_to_terminal(line)).as_bytes());
    }
}

/// Says something on standard error, when there is no [`Output`].
pub fn tell(message: &str) {
    write_to_standard_error(&remark(message));
}

/// Writes to standard output, when there is no [`Output`].
pub fn write_all(bytes: &[u8]) -> Result<(), WriteError> {
    Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?)
}
