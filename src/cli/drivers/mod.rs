//! The three ways in: the arguments, a file or pipe of queries, and the prompt. All feed one
//! session, which owns dispatch, batching and the game in progress.

mod arguments;
mod batch;
mod prompt;
mod session;

pub use arguments::run;
