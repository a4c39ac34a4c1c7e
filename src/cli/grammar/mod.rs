//! What can be asked: the commands and options, in arguments and on a line that starts with a colon.

mod arguments;
mod command;
mod line;
mod options;

pub use arguments::{Invocation, Task, mix_up_hint, parse_arguments};
pub use command::*;
pub use line::{LineCommand, ParsedLine, line_grammar, parse_line, parse_setting};
pub use options::Options;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A parser for values that a table names, which lists the names in help and completions.
fn one_of<T: Copy + Send + Sync + 'static>(
    names: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name)).map(|chosen| {
        names.iter().find(|(name, _)| *name == chosen).expect("clap checked the name").1
    })
}
