//! Whether words that someone wrote down form a ladder.

use crate::dictionary::WordId;
use crate::graph::Graph;
use crate::search::Ladder;
use crate::text::excerpt;

/// Why words do not form a ladder. The words it holds are normalised.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There are no words at all.
    #[error("there are no words")]
    Empty,
    /// The word is not in the dictionary.
    #[error("{} is not in the dictionary", excerpt(.0))]
    UnknownWord(String),
    /// The rules ban the word.
    #[error("{} is an avoided word", excerpt(.0))]
    Avoided(String),
    /// No single move leads from the one word to the other.
    #[error("{} to {} is not one letter changed, added or removed", excerpt(.0), excerpt(.1))]
    NotOneMove(String, String),
    /// The step adds or removes a letter, and the rules do not allow that.
    #[error("{} to {} adds or removes a letter, which these rules forbid", excerpt(.0), excerpt(.1))]
    ResizeForbidden(String, String),
}

/// The ladder that `words` form, or the first fault along them.
pub fn trace(
    graph: &Graph,
    words: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Ladder, Fault> {
    let mut ids: Vec<WordId> = Vec::new();
    for word in words {
        ids.push(follow(graph, ids.last().copied(), word.as_ref())?);
    }
    if ids.is_empty() { Err(Fault::Empty) } else { Ok(Ladder::along(graph, ids)) }
}

/// The word `typed`, if it may come after `previous`.
pub(super) fn follow(
    graph: &Graph,
    previous: Option<WordId>,
    typed: &str,
) -> Result<WordId, Fault> {
    let dictionary = graph.dictionary();
    let word =
        dictionary.find(typed).ok_or_else(|| Fault::UnknownWord(dictionary.normalize(typed)))?;
    if graph.avoids(word) {
        return Err(Fault::Avoided(dictionary.word(word)));
    }
    let Some(previous) = previous else { return Ok(word) };
    if graph.step_cost(previous, word).is_some() {
        return Ok(word);
    }
    let (from, to) = (dictionary.word(previous), dictionary.word(word));
    if graph.are_one_move_apart(&from, &to) {
        return Err(Fault::ResizeForbidden(from, to));
    }
    Err(Fault::NotOneMove(from, to))
}
