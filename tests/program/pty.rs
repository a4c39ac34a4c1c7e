//! Driving the program in a pseudo-terminal.

use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::support::Folder;

/// The prompt asks for bracketed pastes each time it starts to read.
pub const READY: &str = "\x1b[?2004h";

pub struct Terminal(pub PtySession);

impl Terminal {
    pub fn start(command: Command) -> Self {
        Self(spawn_command(command, Some(60_000)).unwrap())
    }

    /// Starts the program and waits for its first prompt.
    pub fn open(folder: &Folder, arguments: &str) -> Self {
        let mut terminal = Self::start(folder.command(&format!("--color never {arguments}")));
        terminal.expect(READY);
        terminal
    }

    /// Runs a shell's `script` in the folder, with the program as `$0`.
    pub fn shell(folder: &Folder, script: &str) -> Self {
        let (model, mut shell) = (folder.command(""), Command::new("sh"));
        shell.arg("-c").arg(script).arg(model.get_program()).current_dir(folder.path(""));
        for (name, value) in model.get_envs() {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        Self::start(shell)
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    /// What was shown before `text`. rexpect takes each byte for a character, so both are converted.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        let before = self.0.exp_string(&text.bytes().map(char::from).collect::<String>()).unwrap();
        String::from_utf8_lossy(&before.chars().map(|c| c as u8).collect::<Vec<_>>())
            .replace('\r', "")
    }

    /// Types a line, and gives all that is shown until the next prompt.
    #[track_caller]
    pub fn enter(&mut self, line: &str) -> String {
        self.press(line).press("\r").expect(READY)
    }

    #[track_caller]
    pub fn assert_reply(&mut self, line: &str, expected: &str) {
        let reply = self.enter(line);
        assert!(reply.contains(expected), "{line:?} gave {reply:?}");
    }

    /// What is shown up to the end, which must be a success.
    #[track_caller]
    pub fn leave_with(mut self, keys: &str) -> String {
        let rest = self.press(keys).0.exp_eof().unwrap();
        assert!(matches!(self.0.process_mut().wait().unwrap(), WaitStatus::Exited(_, 0)));
        rest
    }
}
