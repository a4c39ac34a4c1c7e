//! Changing the options of a running session: `:set`, `:unset` and `:load`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use wordladder::text::excerpt;

use crate::cli::grammar::{Options, parse_setting};
use crate::cli::output::Record;
use crate::cli::session::Session;
use crate::cli::settings::Settings;

/// Takes `NAME VALUE`, `NAME=VALUE`, or options as they are written in arguments.
pub fn set(session: &mut Session, words: &[String]) -> Result<()> {
    let Some((first, rest)) = words.split_first() else { return show(session, |_| true) };
    let mut settings = session.settings().clone();
    if first == "-d" || (first.starts_with('-') && rest.iter().any(|word| word.starts_with("--"))) {
        parse_setting(words)?.apply_to(&mut settings);
        return change(session, settings, false);
    }
    let (name, attached) =
        first.split_once('=').map_or((first.as_str(), None), |(name, value)| (name, Some(value)));
    let value: Vec<&str> = attached
        .into_iter()
        .chain(rest.iter().map(String::as_str))
        .filter(|&word| word != "=")
        .collect();
    let (name, value) = match (name, value.join(" ").as_str()) {
        ("timing", "on" | "") => ("no-timing", "off".to_owned()),
        ("timing", "off") => ("no-timing", "on".to_owned()),
        (name, _) if value.is_empty() && switch(&mut settings, known_name(name)?).is_none() => {
            return show(session, |listed| listed == name.trim_start_matches('-'));
        }
        (name, value) => (known_name(name)?, value.to_owned()),
    };
    assign(&mut settings, name, &value)?;
    change(session, settings, false)
}

pub fn unset(session: &mut Session, name: &str) -> Result<()> {
    let (name, mut settings) = (known_name(name)?, session.settings().clone());
    for (_, default) in
        Settings::default().describe().into_iter().filter(|(listed, _)| *listed == name)
    {
        assign(&mut settings, name, &default)?;
    }
    change(session, settings, false)
}

/// Reads the file again even if it is the current one, since it may have been edited.
pub fn load(session: &mut Session, path: &str, options: &Options) -> Result<()> {
    let mut settings = session.settings().clone();
    options.apply_to(&mut settings);
    settings.dict = PathBuf::from(path).into();
    change(session, settings, true)
}

fn known_name(typed: &str) -> Result<&'static str> {
    match Settings::default()
        .describe()
        .into_iter()
        .find(|(name, _)| *name == typed.trim_start_matches('-'))
    {
        Some((name, _)) => Ok(name),
        None => bail!("there is no option {}; :set lists them", excerpt(typed)),
    }
}

/// The options that are on or off. In arguments they can only be turned on.
fn switch<'a>(settings: &'a mut Settings, name: &str) -> Option<&'a mut bool> {
    match name {
        "letters-only" => Some(&mut settings.letters_only),
        "no-proper-nouns" => Some(&mut settings.no_proper_nouns),
        "fold-accents" => Some(&mut settings.fold_accents),
        "no-timing" => Some(&mut settings.no_timing),
        _ => None,
    }
}

fn assign(settings: &mut Settings, name: &str, value: &str) -> Result<()> {
    match (switch(settings, name), value) {
        (Some(is_on), "on" | "true" | "yes" | "") => *is_on = true,
        (Some(is_on), "off" | "false" | "no") => *is_on = false,
        (Some(_), _) => bail!("{name} is on or off, not {}", excerpt(value)),
        (None, _) => {
            let options = parse_setting(&[format!("--{name}={value}")])?;
            if name == "avoid" {
                settings.avoid.clear();
            }
            options.apply_to(settings);
        }
    }
    Ok(())
}

/// A graph in use is rebuilt at once, so that a failure can leave everything as it was.
fn change(session: &mut Session, settings: Settings, rereads: bool) -> Result<()> {
    let changed: Vec<&str> = (settings.describe().into_iter().zip(session.settings().describe()))
        .filter_map(|(new, old)| (new != old).then_some(new.0))
        .collect();
    let earlier = session.switch_to(settings, rereads)?;
    if earlier.graph.is_some()
        && let Err(error) = session.searcher().map(drop)
    {
        session.switch_back(earlier);
        // The old graph still stands, so this error must not end the run.
        bail!("{error:#}");
    }
    let is_another_graph = rereads || !earlier.settings.joins_like(session.settings());
    if session.game.is_some() && is_another_graph {
        session.output.note("the game in progress keeps its own dictionary and rules")?;
    }
    let was_announced = earlier.graph.is_some() && is_another_graph;
    if was_announced || changed.is_empty() {
        Ok(())
    } else {
        show(session, |name| changed.contains(&name))
    }
}

fn show(session: &mut Session, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    let settings =
        session.settings().describe().into_iter().filter(|(name, _)| is_wanted(name)).collect();
    Ok(session.output.emit(&Record::Settings { settings })?)
}
