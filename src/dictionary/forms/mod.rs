//! The forms that word lists are saved in: telling which one a text has, and taking its entries out.

mod detect;
mod extract;
mod fields;
mod hunspell;
mod json;
mod rows;
mod table;

pub(super) use extract::{extract, has_underlined_heading, may_be_syntax};
