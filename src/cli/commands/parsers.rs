//! Parsers for the values of commands' own options.

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

pub fn from_one_to(limit: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=limit)
}

/// A parser for values that a table names, which lists the names in help and completions.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    names: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name)).map(|chosen| {
        names.iter().find(|(name, _)| *name == chosen).expect("clap checked the name").1
    })
}
