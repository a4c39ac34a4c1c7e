//! The three ways in: the arguments, a file or pipe of queries, and the prompt. Every line, read
//! or typed, goes through one session, which owns dispatch, batching and the game in progress.

mod arguments;
mod batch;
mod prompt;
mod session;

pub use arguments::run;
