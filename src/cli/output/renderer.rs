//! Turning records into text, in the chosen format.

use std::io;
use std::time::Duration;

use anstream::AutoStream;
use clap::ColorChoice;

use super::format::{Format, Rendered};
use super::look::Look;
use super::record::Record;
use super::{csv, json, text};

pub const FORMATS: [Format; 3] = [text::TEXT, json::JSON, csv::CSV];

/// The settings that shape the output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub format: Format,
    pub color: ColorChoice,
    pub no_timing: bool,
    pub quiet: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { format: text::TEXT, color: ColorChoice::Auto, no_timing: false, quiet: false }
    }
}

/// It writes nothing, so every thread can have a copy.
#[derive(Clone, Copy)]
pub struct Renderer {
    pub(super) appearance: Appearance,
    look: Look,
}

impl Renderer {
    pub(super) fn new(appearance: Appearance) -> Self {
        let has_color = match appearance.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        };
        Self { appearance, look: Look::of_standard_output(has_color) }
    }

    /// A time to report, unless times are left out.
    pub fn millis(&self, time: Duration) -> Option<f64> {
        (!self.appearance.no_timing).then(|| time.as_nanos() as f64 / 1e6)
    }

    /// A record that the format has no place for goes to standard error.
    pub fn render(&self, record: &dyn Record) -> Rendered {
        (self.appearance.format.render)(record, self.look).unwrap_or_else(|| as_aside(record))
    }
}

pub(super) fn as_aside(record: &dyn Record) -> Rendered {
    Rendered::aside(text::render(record, Look::of_standard_error()).body)
}
