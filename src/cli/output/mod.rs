//! Writing records in the chosen format: answers to standard output, notes and progress to standard error.

mod csv;
pub mod dot;
mod json;
mod progress;
mod record;
mod text;

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::time::Duration;

use anstream::AutoStream;
use clap::{ColorChoice, ValueEnum};
use wordladder::Monitor;
use wordladder::text::printable;

pub use csv::undefused;
pub use record::*;
pub use text::{counted, shown};

use super::settings::Settings;
use progress::Progress;
use text::Look;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum OutputFormat {
    Text,
    Json,
    Csv,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write the output")]
pub struct WriteError(#[from] io::Error);

impl WriteError {
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

/// A record ready to be written.
#[derive(Default)]
pub struct Rendered {
    /// For standard output.
    body: String,
    /// What goes above the body unless the record before had the same: a CSV header, or in text a blank line.
    /// In text, a record without one stands apart from every other.
    heading: Option<String>,
    /// For standard error.
    aside: String,
}

/// Turns records into text. It writes nothing, so every thread can have a copy.
#[derive(Clone, Copy)]
pub struct Renderer {
    format: OutputFormat,
    shows_times: bool,
    look: Look,
}

impl Renderer {
    fn new(settings: &Settings) -> Self {
        let has_color = match settings.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        };
        Self {
            format: settings.format,
            shows_times: !settings.no_timing,
            look: Look::new(has_color),
        }
    }

    pub fn millis(&self, time: Duration) -> Option<f64> {
        self.shows_times.then(|| time.as_nanos() as f64 / 1e6)
    }

    pub fn render(&self, record: &Record) -> Rendered {
        let mut rendered = match self.format {
            OutputFormat::Text => text::render(record, self.look),
            OutputFormat::Json => Rendered { body: json::line(record), ..Rendered::default() },
            OutputFormat::Csv => csv::render(record),
        };
        if let Record::Error(ErrorLine { file, line, message }) = record {
            let place = match (file, line) {
                (Some(file), Some(line)) => format!("{file}, line {line}: "),
                (Some(file), None) => format!("{file}: "),
                (None, Some(line)) => format!("line {line}: "),
                (None, None) => String::new(),
            };
            rendered.aside = remark(&(place + message));
        }
        rendered
    }
}

pub struct Output {
    /// Sends records to standard error as text, while standard output holds something that they would spoil.
    pub diverts_records: bool,
    renderer: Renderer,
    out: BufWriter<AutoStream<Stdout>>,
    is_terminal: bool,
    /// Whether anything has been written since the start or the last prompt, and under which heading.
    last_heading: Option<Option<String>>,
    progress: Progress,
}

impl Output {
    pub fn new(settings: &Settings, monitor: &Monitor) -> Self {
        Self {
            diverts_records: false,
            renderer: Renderer::new(settings),
            // The renderer decides on colour; this stream only makes a Windows console understand it.
            out: BufWriter::with_capacity(64 << 10, AutoStream::always(io::stdout())),
            is_terminal: io::stdout().is_terminal(),
            last_heading: None,
            progress: Progress::new(monitor),
        }
    }

    pub fn configure(&mut self, settings: &Settings) {
        self.renderer = Renderer::new(settings);
    }

    pub fn renderer(&self) -> Renderer {
        self.renderer
    }

    /// Starts the output of a typed line: with no blank line above it, and for the terminal's present width.
    pub fn start_afresh(&mut self) {
        if self.is_terminal {
            self.last_heading = None;
            self.renderer.look = Look::new(self.renderer.look.has_color);
        }
    }

    pub fn emit(&mut self, record: &Record) -> Result<(), WriteError> {
        self.write(if self.diverts_records {
            text::render_aside(record)
        } else {
            self.renderer.render(record)
        })
    }

    pub fn note(&mut self, note: &str) -> Result<(), WriteError> {
        self.write(Rendered { aside: remark(note), ..Rendered::default() })
    }

    /// Tells the person at the prompt something that does not belong among redirected answers.
    pub fn advise(&mut self, advice: &str) -> Result<(), WriteError> {
        self.write(Rendered { aside: format!("{advice}\n"), ..Rendered::default() })
    }

    /// Writes text that is in no output format, such as a picture.
    pub fn write_raw(&mut self, body: String) -> Result<(), WriteError> {
        self.write(Rendered { body, ..Rendered::default() })
    }

    pub fn write(&mut self, Rendered { body, heading, aside }: Rendered) -> Result<(), WriteError> {
        if !body.is_empty() {
            let continues = heading.is_some() && self.last_heading.as_ref() == Some(&heading);
            let above = match self.renderer.format {
                _ if continues => "",
                OutputFormat::Text if self.last_heading.is_some() => "\n",
                OutputFormat::Csv => heading.as_deref().unwrap_or(""),
                _ => "",
            };
            let _cleared = self.is_terminal.then(|| self.progress.clear());
            self.out.write_all(above.as_bytes())?;
            self.out.write_all(body.as_bytes())?;
            if self.is_terminal {
                self.out.flush()?;
            }
            self.last_heading = Some(heading);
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
    pub fn show_activity(&mut self, activity: &'static str) {
        self.progress.set_activity(Some(activity));
    }

    /// Delivers everything and shows no progress, ahead of a wait for input.
    pub fn rest(&mut self) -> Result<(), WriteError> {
        self.progress.set_activity(None);
        self.flush()
    }
}

fn remark(message: &str) -> String {
    format!("wordladder: {}\n", printable(message))
}

/// With standard error closed there is nowhere left to complain, so a failure is ignored.
fn write_to_standard_error(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Says something on standard error, outside a session.
pub fn tell(message: &str) {
    write_to_standard_error(&remark(message));
}

/// Writes to standard output, outside a session.
pub fn write_all(bytes: &[u8]) -> Result<(), WriteError> {
    Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?)
}
