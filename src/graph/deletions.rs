//! The add/remove edges: delete one letter of a word, and look the result up among the shorter words.
//!
//! Adding a letter is the same edge walked backwards, so it needs no pass of its own.

use super::lookup::Lookup;
use crate::dictionary::{Group, Spelling, WordId, with_words};
use crate::flags::for_each_passing;
use crate::{Interrupted, Monitor};

/// Few enough words to stay in the processor's cache while each of their positions is tried.
const BLOCK_WORDS: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct Deletion {
    pub longer: WordId,
    pub shorter: WordId,
}

/// Every pair of a word in `longer` and a word in `shorter` that it becomes by losing a letter, each pair once.
///
/// O(n · L) look-ups for n words of L letters.
pub(super) fn find(
    longer: &Group,
    shorter: &Group,
    monitor: &Monitor,
) -> Result<Vec<Deletion>, Interrupted> {
    with_words!(&longer.spellings, words => delete_and_look_up(words, longer, shorter, monitor))
}

fn delete_and_look_up<S: Spelling>(
    words: &[S],
    longer: &Group,
    shorter: &Group,
    monitor: &Monitor,
) -> Result<Vec<Deletion>, Interrupted> {
    let layout = longer.layout;
    let shorter_words = Lookup::<S>::new(shorter);
    let mut deletions = Vec::new();
    for (block, start) in words.chunks(BLOCK_WORDS).zip((0..).step_by(BLOCK_WORDS)) {
        for index in 0..layout.length {
            let position = S::position(index, layout);
            // Nine results in ten are not words, and a glance tells most of those.
            let may_leave_a_word = |word: &S| shorter_words.may_hold(&word.without(position));
            for_each_passing(block, may_leave_a_word, |place, word| {
                // Either o of "good" gives "god": only the first makes the edge.
                let repeats_a_deletion =
                    index > 0 && word.letter(index, layout) == word.letter(index - 1, layout);
                if !repeats_a_deletion
                    && let Some(offset) = shorter_words.find(&word.without(position))
                {
                    deletions.push(Deletion {
                        longer: longer.id(start + place),
                        shorter: shorter.id(offset),
                    });
                }
            });
        }
        monitor.advance(block.len() * layout.length)?;
    }
    Ok(deletions)
}
