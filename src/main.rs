//! The `wordladder` program. Everything that knows about the terminal is under `cli`.

mod cli;

fn main() -> std::process::ExitCode {
    cli::drivers::run()
}
