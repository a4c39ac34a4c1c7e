//! The prompt, in a pseudo-terminal.

use std::fs;
use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::manual::{README, transcripts, without_times};
use crate::support::{Folder, WORDS};

/// The prompt asks for bracketed pastes each time it starts to read.
const READY: &str = "\x1b[?2004h";

struct Terminal(PtySession);

impl Terminal {
    fn start(command: Command) -> Self {
        Self(spawn_command(command, Some(60_000)).unwrap())
    }

    /// Starts the program and waits for its first prompt.
    fn open(folder: &Folder, arguments: &str) -> Self {
        let mut terminal = Self::start(folder.command(&format!("--color never {arguments}")));
        terminal.expect(READY);
        terminal
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    /// What was shown before `text`. rexpect takes each byte for a character, so both are converted.
    #[track_caller]
    fn expect(&mut self, text: &str) -> String {
        let before = self.0.exp_string(&text.bytes().map(char::from).collect::<String>()).unwrap();
        String::from_utf8_lossy(&before.chars().map(|c| c as u8).collect::<Vec<_>>())
            .replace('\r', "")
    }

    /// Types a line, and gives all that is shown until the next prompt.
    #[track_caller]
    fn enter(&mut self, line: &str) -> String {
        self.press(line).press("\r").expect(READY)
    }

    #[track_caller]
    fn assert_reply(&mut self, line: &str, expected: &str) {
        let reply = self.enter(line);
        assert!(reply.contains(expected), "{line:?} gave {reply:?}");
    }

    /// What is shown up to the end, which must be a success.
    #[track_caller]
    fn leave_with(mut self, keys: &str) -> String {
        let rest = self.press(keys).0.exp_eof().unwrap();
        assert!(matches!(self.0.process_mut().wait().unwrap(), WaitStatus::Exited(_, 0)));
        rest
    }
}

#[test]
fn the_readme_transcript_is_true() {
    let (_, expected) = transcripts(README).remove(0);
    let (opening, turn) = expected.split_once("ladder> ").unwrap();
    let (typed, answer) = turn.split_once('\n').unwrap();
    let folder = Folder::empty();
    let mut command = folder.command("");
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::start(command);
    assert_eq!(without_times(&terminal.expect(READY)), without_times(opening));
    assert!(without_times(&terminal.enter(typed)).ends_with(&without_times(answer)));
    terminal.leave_with("quit\r");
}

#[test]
fn words_commands_and_keys() {
    let folder = Folder::with_words(WORDS);
    let mut terminal = Terminal::open(&folder, "");
    terminal.enter("cat");
    terminal.expect("cat to> ");
    terminal.assert_reply("dog", "cat → dog: cost 3");
    terminal.assert_reply("help", ":neighbors");
    terminal.assert_reply("help heap", "cost 1");
    terminal.assert_reply("reduce cat", "type :reduce");
    terminal.assert_reply("blee\t bloo\t", "bleed → blood: cost 3");
    terminal.assert_reply(":neigh\t dog", "2 neighbors");
    terminal.assert_reply(":load missing", "cannot read missing");
    folder.save("my list (2).txt", "cat\ncot\n");
    terminal.assert_reply(":load my\t", "read 2 words");
    terminal.press("nonsense\x03").expect(READY);
    terminal.assert_reply("cat cot", "cost 1");
    terminal.leave_with("\x04");
}

#[test]
fn pasted_and_typed_ahead_lines_are_all_answered() {
    let folder = Folder::with_words(WORDS);
    let mut terminal = Terminal::open(&folder, "");
    assert_eq!(
        terminal
            .enter("\x1b[200~cat cot\rbleed\rblood\r:stats\rcat dog\x1b[201~")
            .matches(": cost ")
            .count(),
        3
    );
    assert_eq!(
        terminal.leave_with("cat cot\rcat cut\rcat dog\rexit\r").matches(": cost ").count(),
        3
    );
}

#[test]
fn history_lasts_between_runs() {
    let folder = Folder::with_words(WORDS);
    Terminal::open(&folder, "").leave_with("bleed blood\rquit\r");
    Terminal::open(&folder, "").assert_reply("\x1b[A\x1b[A", "bleed → blood");
}

/// Users keep these files, so this text must open in every later release.
#[test]
fn a_stored_history_opens_whole() {
    let (folder, stored) =
        (Folder::with_words(WORDS), "#V2\ncat cot\\ncat dog\n:load a\\\\b\ncafé cafe\n");
    fs::create_dir(folder.path("state")).unwrap();
    let mut terminal = Terminal::open(folder.save("state/history", stored), "");
    assert_eq!(terminal.enter("\x1b[A\x1b[A\x1b[A").matches(": cost ").count(), 2);
    terminal.leave_with("\x04");
    assert_eq!(
        fs::read_to_string(folder.path("state/history")).unwrap(),
        format!("{stored}cat cot\\ncat dog\n")
    );
}

#[test]
fn a_history_that_cannot_be_written_is_no_failure() {
    let folder = Folder::with_words(WORDS);
    let shown = Terminal::open(folder.save("state", "a file, not a folder"), "")
        .leave_with("cat cot\rquit\r");
    assert!(shown.contains("cost 1") && !shown.contains("wordladder:"));
}

#[test]
fn long_work_shows_progress_and_ctrl_c_ends_it() {
    // Every word of a cube is as hard as any other, so the bounds rule out next to nothing.
    let cube: Vec<String> = (0..1 << 16)
        .map(|bits| format!("{bits:016b}").replace('0', "a").replace('1', "b"))
        .collect();
    let folder = Folder::with_words(&(cube.join(" ") + " cat cot"));
    let mut terminal = Terminal::open(&folder, "");
    terminal.press(":hardest\r").expect("searching");
    assert!(terminal.press("\x03").expect(READY).contains("interrupted"));
    terminal.assert_reply("cat cot", "cost 1");
}

#[test]
fn a_whole_game() {
    let folder = Folder::with_words(WORDS);
    let mut terminal = Terminal::open(&folder, "play cat dog");
    terminal.assert_reply("dog", "not one letter changed");
    terminal.assert_reply("cqt", "not in the dictionary");
    terminal.assert_reply("at", "cost 3");
    terminal.assert_reply(":undo", "cost 0");
    terminal.assert_reply("cut", "cost 1");
    terminal.assert_reply(":hint", "Change letter 2: c_t");
    terminal.assert_reply(":hint", "Play cot.");
    let ending =
        terminal.leave_with("cot\rdot\rdog\r").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        ending.contains("cost 4 against par 3, with 2 hints. Par was lost at step 1"),
        "{ending}"
    );
}

#[test]
fn a_terminal_gets_colour_and_a_redirected_file_gets_only_answers() {
    let folder = Folder::with_words(WORDS);
    Terminal::start(folder.command("cat cot")).expect("c\x1b[1m\x1b[33mo\x1b[0mt");

    let mut redirected = Command::new("sh");
    redirected.args([
        "-c",
        "\"$0\" -d words.txt --no-timing > out.txt",
        env!("CARGO_BIN_EXE_wordladder"),
    ]);
    redirected
        .current_dir(folder.path(""))
        .env("WORDLADDER_HISTORY", "")
        .env("TERM", "xterm")
        .env_remove("CLICOLOR_FORCE");
    let mut terminal = Terminal::start(redirected);
    terminal.expect(READY);
    terminal.leave_with("cat cot\rquit\r");
    assert_eq!(
        fs::read_to_string(folder.path("out.txt")).unwrap(),
        folder.run("--no-timing cat cot").out
    );
}

#[test]
fn the_prompt_takes_commands_and_ladders_without_a_colon() {
    let folder = Folder::with_words(&format!("{WORDS} all set bet bat give up"));
    let mut terminal = Terminal::open(&folder, "");
    terminal.assert_reply("all cat dog", "2 cheapest ladders");
    terminal.assert_reply("all to dog", "all → dog: no ladder");
    terminal.assert_reply("cat dog --avoid cog", "dot");
    terminal.assert_reply("cat cot dot dog", "cat → dog: ok");
    terminal.assert_reply("cat cut cot cog dog", "too costly");
    terminal.assert_reply("cat cut dog", "not one letter");
    terminal.assert_reply("set bet bat", "set → bat: ok");
    terminal.assert_reply("set resize-cost off", "(--resize-cost off)");
    terminal.assert_reply("play cat dog", "par 3");
    terminal.assert_reply("give up", "Given up");
}

/// The lines that the prompt answers `line` with, on a terminal of so many columns.
fn reply_at_width(columns: usize, line: &str) -> Vec<String> {
    let mut sized = Command::new("sh");
    let script = format!("stty rows 24 cols {columns}; exec \"$0\" -d common --color never");
    sized.args(["-c", &script, env!("CARGO_BIN_EXE_wordladder")]);
    sized.env("WORDLADDER_HISTORY", "").env("TERM", "xterm");
    let mut terminal = Terminal::start(sized);
    terminal.expect(READY);
    terminal.enter(line).lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn help_fits_one_screen() {
    let lines = reply_at_width(80, "help");
    // The typed line and the next prompt take a row each.
    assert!((10..=22).contains(&lines.len()), "{lines:#?}");
}

#[test]
fn no_word_is_split_on_a_narrow_terminal() {
    let lines = [
        "help",
        ":help boggle",
        ":stats",
        ":best bleed order",
        "bleeed order",
        ":load no",
        ":reduce",
        ":puzzle --seed 1 --solutions",
        "cold cord card ward wart warm",
    ];
    for line in lines {
        let reply = reply_at_width(40, line);
        assert!(
            !reply.is_empty() && reply.iter().all(|row| row.chars().count() <= 40),
            "{reply:#?}"
        );
    }
}
