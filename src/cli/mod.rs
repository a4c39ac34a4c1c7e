//! The command line. Each module here imports only from those named after it: `drivers` feed lines
//! and arguments to the `grammar`, which names the `commands`; those work in a `context`, which is
//! shaped by `settings` and writes to the `output`.

mod cache;
mod commands;
mod context;
pub mod drivers;
mod grammar;
mod input;
mod options;
mod output;
mod queries;
mod settings;
mod word_list;
mod workspace;
