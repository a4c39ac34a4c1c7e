//! The lines typed in earlier runs. Any trouble with the file costs only the history.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustyline::Editor;
use rustyline::history::FileHistory;

use super::completion::Completion;

pub type LineEditor = Editor<Completion, FileHistory>;

/// Stored histories must open whole in later releases, so this may grow but never shrink.
pub const MAX_ENTRIES: usize = 10_000;

pub struct History(Option<PathBuf>);

impl History {
    pub fn load(editor: &mut LineEditor) -> Self {
        let path = path();
        if let Some(path) = &path {
            let _ = editor.load_history(path);
        }
        Self(path)
    }

    /// Appends at once: that merges with other running copies, and survives a killed terminal.
    pub fn add(&self, editor: &mut LineEditor, typed: &str) {
        let is_new = !typed.trim().is_empty() && editor.add_history_entry(typed).unwrap_or(false);
        if let Some(path) = self.0.as_ref().filter(|_| is_new) {
            let _ = path.parent().map(std::fs::create_dir_all);
            let _ = editor.append_history(path);
        }
    }
}

/// `WORDLADDER_HISTORY` names another file, or when empty none.
fn path() -> Option<PathBuf> {
    if let Some(path) = std::env::var_os("WORDLADDER_HISTORY") {
        return (!path.is_empty()).then(|| path.into());
    }
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(
        folders
            .state_dir()
            .unwrap_or_else(|| folders.data_dir())
            .join("wordladder")
            .join("history"),
    )
}
