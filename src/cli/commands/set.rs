//! Changing the standing options: `:set`, `:unset` and `:load`.

use anyhow::{Context as _, Result, anyhow, bail};
use indexmap::IndexMap;
use serde::Serialize;
use wordladder::text::{excerpt, printable};

use crate::cli::context::Context;
use crate::cli::options::{Flags, Lists, OPTIONS, Setting, Shape, is_flag};
use crate::cli::output::Record;
use crate::cli::output::look::Look;
use crate::cli::settings::Settings;
use crate::cli::word_list::WordList;
use crate::cli::workspace::GraphRefused;

/// Takes `NAME VALUE` or `NAME=VALUE`. Without a value it shows the option, and without a name all.
pub fn set(context: &mut Context, words: &[String]) -> Result<()> {
    let Some((first, later)) = words.split_first() else { return show(context, OPTIONS) };
    let (name, attached) = match first.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (first.as_str(), None),
    };
    let parts: Vec<&str> = attached
        .into_iter()
        .chain(later.iter().map(String::as_str))
        .filter(|&part| part != "=")
        .collect();
    if let Some(flag) = later.iter().find(|word| is_flag(word)) {
        bail!("{} is no value; to set several options, write each as a flag", excerpt(flag));
    }
    let value = parts.join(" ");
    let (option, value) = match (name, value.as_str()) {
        // `:set no-timing off` is a double negative.
        ("timing", "on" | "") => (named("no-timing")?, "off"),
        ("timing", "off") => (named("no-timing")?, "on"),
        (name, "") if named(name)?.shape() == Shape::Switch => (named(name)?, "on"),
        (name, _) if parts.is_empty() => return show(context, [named(name)?]),
        (name, value) => (named(name)?, value),
    };
    assign(context, option, value)
}

/// Takes options as they are written in arguments.
pub fn set_flags(context: &mut Context, flags: &Flags) -> Result<()> {
    change(context, flags.applied_to(context.settings(), Lists::Replace))
}

pub fn unset(context: &mut Context, name: &str) -> Result<()> {
    let option = named(name)?;
    assign(context, option, &option.describe(&Settings::default()))
}

/// Reads the file again even if it is the current one.
pub fn load(context: &mut Context, name: &str, flags: &Flags) -> Result<()> {
    let (earlier, list) = (context.settings().clone(), WordList::named(name));
    let mut settings = earlier.clone();
    settings.words.source.switch_to(list.clone());
    settings = flags.applied_to(&settings, Lists::AddUp);
    if settings.words.source.list != list {
        context.note(&format!("--dict is passed over: :load reads {list}"))?;
    }
    settings.words.source.list = list;
    context.adopt_afresh(settings).map_err(survivable)?;
    let has_new_graph = context.has_graph();
    show_changes(context, &earlier, has_new_graph)
}

fn named(typed: &str) -> Result<&'static Setting> {
    Setting::named(typed.trim_start_matches('-'))
        .with_context(|| format!("there is no option {}; :set lists them", excerpt(typed)))
}

fn assign(context: &mut Context, option: &Setting, value: &str) -> Result<()> {
    let mut settings = context.settings().clone();
    option
        .assign(&mut settings, value)
        .map_err(|expected| anyhow!("{} cannot be {}: {expected}", option.name, excerpt(value)))?;
    change(context, settings)
}

fn change(context: &mut Context, settings: Settings) -> Result<()> {
    let earlier = context.settings().clone();
    context.adopt(settings).map_err(survivable)?;
    let has_new_graph =
        context.has_graph() && context.settings().graph_key() != earlier.graph_key();
    show_changes(context, &earlier, has_new_graph)
}

/// The old settings still stand, so a graph that is refused must not end the run.
fn survivable(error: anyhow::Error) -> anyhow::Error {
    if error.is::<GraphRefused>() { anyhow!("{error:#}") } else { error }
}

fn show_changes(context: &mut Context, earlier: &Settings, has_new_graph: bool) -> Result<()> {
    // The new graph's line has said what changed.
    if has_new_graph && !context.settings().appearance.quiet {
        return Ok(());
    }
    let has_changed =
        |option: &&Setting| option.describe(earlier) != option.describe(context.settings());
    let changed: Vec<&Setting> = OPTIONS.iter().filter(has_changed).collect();
    if changed.is_empty() { Ok(()) } else { show(context, changed) }
}

fn show<'a>(context: &mut Context, options: impl IntoIterator<Item = &'a Setting>) -> Result<()> {
    let described = |option: &Setting| (option.name, option.describe(context.settings()));
    context.emit(&Listing { settings: options.into_iter().map(described).collect() })
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "settings")]
struct Listing {
    settings: IndexMap<&'static str, String>,
}

impl Record for Listing {
    fn text(&self, _: Look) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, value) in &self.settings {
            let quote = if value.is_empty() || value.contains(' ') { "\"" } else { "" };
            lines.push(format!(":set {name} {quote}{}{quote}", printable(value)));
        }
        lines
    }
}
