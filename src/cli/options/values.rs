//! How each kind of setting is written and read.

use std::ffi::OsStr;
use std::num::{NonZeroU32, NonZeroUsize};

use clap::{ColorChoice, ValueEnum};
use wordladder::text::Encoding;
use wordladder::{ChangeCost, Format, ResizeCost, Search};

use crate::cli::output::{self, FORMATS};
use crate::cli::queries;
use crate::cli::settings::{Prefer, WordSource};
use crate::cli::word_list::WordList;

pub trait Value {
    fn shape(&self) -> Shape;
    /// The text that `assign` takes for the present value.
    fn describe(&self) -> String;
    /// On failure, says what was expected.
    fn assign(&mut self, text: &OsStr) -> Result<(), String>;
}

/// What an option takes, for help and completion.
#[derive(PartialEq)]
pub enum Shape {
    /// On or off; a flag can only turn it on.
    Switch,
    OneOf(Vec<String>),
    /// Text, such as these.
    Open(&'static [&'static str]),
    File,
    /// Words split by commas. Those of several flags add up.
    Words,
}

/// A setting with a few values, each of which has a name.
trait Choice: Sized + PartialEq {
    fn choices() -> Vec<(String, Self)>;
}

impl<T: Choice> Value for T {
    fn shape(&self) -> Shape {
        Shape::OneOf(T::choices().into_iter().map(|(name, _)| name).collect())
    }

    fn describe(&self) -> String {
        let chosen = T::choices().into_iter().find(|(_, choice)| choice == self);
        chosen.map(|(name, _)| name).unwrap_or_default()
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        let Some((_, chosen)) = T::choices().into_iter().find(|(name, _)| text == name.as_str())
        else {
            let names: Vec<String> = T::choices().into_iter().map(|(name, _)| name).collect();
            return Err(format!("expected one of {}", names.join(", ")));
        };
        *self = chosen;
        Ok(())
    }
}

impl Choice for Option<Format> {
    fn choices() -> Vec<(String, Self)> {
        let named = Format::ALL.iter().map(|&format| (format.to_string(), Some(format)));
        [("auto".to_owned(), None)].into_iter().chain(named).collect()
    }
}

impl Choice for Search {
    fn choices() -> Vec<(String, Self)> {
        vec![("two-way".to_owned(), Self::TwoWay), ("one-way".to_owned(), Self::OneWay)]
    }
}

impl Choice for ChangeCost {
    fn choices() -> Vec<(String, Self)> {
        vec![("1".to_owned(), Self::One), ("alphabet".to_owned(), Self::Alphabet)]
    }
}

impl Choice for output::Format {
    fn choices() -> Vec<(String, Self)> {
        FORMATS.map(|format| (format.name.to_owned(), format)).into()
    }
}

impl Choice for ColorChoice {
    fn choices() -> Vec<(String, Self)> {
        Self::value_variants().iter().map(|&choice| (choice.to_string(), choice)).collect()
    }
}

impl Value for bool {
    fn shape(&self) -> Shape {
        Shape::Switch
    }

    fn describe(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        *self = match utf_8(text)? {
            "on" | "true" | "yes" => true,
            "off" | "false" | "no" => false,
            _ => return Err("expected on or off".to_owned()),
        };
        Ok(())
    }
}

impl Value for Vec<String> {
    fn shape(&self) -> Shape {
        Shape::Words
    }

    fn describe(&self) -> String {
        self.join(",")
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        *self = queries::words(utf_8(text)?).into_iter().map(str::to_owned).collect();
        Ok(())
    }
}

impl Value for WordSource {
    fn shape(&self) -> Shape {
        Shape::File
    }

    fn describe(&self) -> String {
        self.list.to_string()
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        self.switch_to(word_list(text)?);
        Ok(())
    }
}

impl Value for Prefer {
    fn shape(&self) -> Shape {
        Shape::File
    }

    fn describe(&self) -> String {
        match self {
            Self::Auto => "auto".to_owned(),
            Self::Nothing => "none".to_owned(),
            Self::List(list) => list.to_string(),
        }
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        *self = match text.to_str() {
            Some("auto") => Self::Auto,
            Some("none") => Self::Nothing,
            _ => Self::List(word_list(text)?),
        };
        Ok(())
    }
}

impl Value for ResizeCost {
    fn shape(&self) -> Shape {
        Shape::Open(&["length", "off"])
    }

    fn describe(&self) -> String {
        match self {
            Self::Flat(cost) => cost.to_string(),
            Self::Off => "off".to_owned(),
            _ => "length".to_owned(),
        }
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        let expected = |_| format!("expected length, off or a number from 1 to {}", u32::MAX);
        *self = match utf_8(text)? {
            "length" => Self::Length,
            "off" => Self::Off,
            number => Self::Flat(number.parse().map_err(expected)?),
        };
        Ok(())
    }
}

impl Value for Option<Encoding> {
    fn shape(&self) -> Shape {
        Shape::Open(&["auto"])
    }

    fn describe(&self) -> String {
        self.map_or("auto".to_owned(), |encoding| encoding.to_string())
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        *self = match utf_8(text)? {
            "auto" => None,
            name => Some(name.parse::<Encoding>().map_err(|error| error.to_string())?),
        };
        Ok(())
    }
}

impl Value for Option<NonZeroUsize> {
    fn shape(&self) -> Shape {
        Shape::Open(&["auto"])
    }

    fn describe(&self) -> String {
        self.map_or("auto".to_owned(), |number| number.to_string())
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        *self = match utf_8(text)? {
            "auto" => None,
            number => Some(number.parse().map_err(|_| "expected a number from 1 up")?),
        };
        Ok(())
    }
}

impl Value for Option<NonZeroU32> {
    fn shape(&self) -> Shape {
        Shape::Open(&["off"])
    }

    fn describe(&self) -> String {
        self.map_or("off".to_owned(), |cost| cost.to_string())
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        let expected = |_| format!("expected off or a number from 1 to {}", u32::MAX);
        *self = match utf_8(text)? {
            "off" => None,
            number => Some(number.parse().map_err(expected)?),
        };
        Ok(())
    }
}

impl Value for u32 {
    fn shape(&self) -> Shape {
        Shape::Open(&[])
    }

    fn describe(&self) -> String {
        self.to_string()
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        *self = utf_8(text)?
            .parse()
            .map_err(|_| format!("expected a number from 0 to {}", Self::MAX))?;
        Ok(())
    }
}

impl Value for Option<WordList> {
    fn shape(&self) -> Shape {
        Shape::File
    }

    fn describe(&self) -> String {
        self.as_ref().map_or("none".to_owned(), WordList::to_string)
    }

    fn assign(&mut self, text: &OsStr) -> Result<(), String> {
        *self = if text == "none" { None } else { Some(word_list(text)?) };
        Ok(())
    }
}

fn utf_8(text: &OsStr) -> Result<&str, String> {
    text.to_str().ok_or_else(|| "expected text in UTF-8".to_owned())
}

fn word_list(name: &OsStr) -> Result<WordList, String> {
    if name.is_empty() {
        Err("expected a file's name".to_owned())
    } else {
        Ok(WordList::named(name))
    }
}
