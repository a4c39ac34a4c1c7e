//! Saying why a query has no answer.

use wordladder::text::excerpt;
use wordladder::{Dictionary, Graph, NoLadder, ResizeCost, WordId};

use crate::cli::output::{Reason, Refusal, counted};

const SUGGESTION_COUNT: usize = 3;

/// The ids of all the words, or else the typed words that are unknown.
pub fn find_all<'a>(
    dictionary: &Dictionary,
    typed: &[&'a str],
) -> Result<Vec<WordId>, Vec<&'a str>> {
    let ids: Option<Vec<WordId>> = typed.iter().map(|word| dictionary.find(word)).collect();
    ids.ok_or_else(|| {
        typed.iter().copied().filter(|word| dictionary.find(word).is_none()).collect()
    })
}

pub fn find_or_refuse(dictionary: &Dictionary, typed: &[&str]) -> Result<Vec<WordId>, Refusal> {
    find_all(dictionary, typed).map_err(|unknown| unknown_words(dictionary, &unknown))
}

pub fn unknown_words(dictionary: &Dictionary, unknown: &[&str]) -> Refusal {
    let mut unknown: Vec<String> = unknown.iter().map(|word| dictionary.normalize(word)).collect();
    unknown.dedup();
    let (mut clauses, mut suggestions) = (Vec::new(), Vec::new());
    for word in unknown {
        let near: Vec<String> = dictionary
            .suggestions(&word, SUGGESTION_COUNT)
            .into_iter()
            .map(|id| dictionary.word(id))
            .collect();
        let question = if near.is_empty() {
            String::new()
        } else {
            format!(" (did you mean {}?)", near.join(", "))
        };
        clauses.push(format!("{} is not in the dictionary{question}", excerpt(&word)));
        suggestions.extend(near);
    }
    Refusal { reason: Reason::UnknownWord, message: clauses.join("; "), suggestions }
}

pub fn no_ladder(graph: &Graph, why: NoLadder) -> Refusal {
    let dictionary = graph.dictionary();
    let (reason, message) = match why {
        NoLadder::Avoided(word) => {
            (Reason::Avoided, format!("{} is an avoided word", dictionary.word(word)))
        }
        NoLadder::NotConnected(a, b) => {
            // The smaller component is the one that explains it.
            let word = if graph.component_size(b) < graph.component_size(a) { b } else { a };
            let reach = match graph.component_size(word) - 1 {
                0 => "has no neighbors".to_owned(),
                others => format!("reaches only {}", counted(others, "other word")),
            };
            let (from, to) = (dictionary.length_of(a), dictionary.length_of(b));
            if from != to && graph.resize_cost() == ResizeCost::Off {
                (Reason::NotConnected, "the lengths differ, and --resize-cost is off".to_owned())
            } else {
                (Reason::NotConnected, format!("{} {reach}", dictionary.word(word)))
            }
        }
        other => (Reason::NotConnected, other.to_string()),
    };
    Refusal { reason, message, suggestions: Vec::new() }
}
