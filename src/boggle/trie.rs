//! A compact trie: eight bytes a node, laid out breadth first, with children found by counting bits.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::letters::BoardLetters;
use crate::dictionary::{Dictionary, Letter, WordId};
use crate::monitor::{Interrupted, Monitor};

/// The place of a letter in a node's mask. Only the 31 commonest letters have one.
pub(super) type Slot = u8;
const SLOT_COUNT: usize = 31;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// A bit for each slot that has a child, and above them a bit that says a word ends here.
    pub mask: u32,
    /// A node's children stand side by side, in the order of their slots.
    first_child: u32,
}

impl Node {
    pub fn ends_a_word(self) -> bool {
        self.mask >> SLOT_COUNT == 1
    }

    pub fn has_child(self, slot: Slot) -> bool {
        self.mask >> slot & 1 == 1
    }

    /// The index of the child, which must exist.
    pub fn child(self, slot: Slot) -> u32 {
        self.first_child + (self.mask & ((1 << slot) - 1)).count_ones()
    }
}

/// The words whose letters all have a slot. Node 0 is the root.
#[derive(Debug)]
pub(super) struct Trie {
    pub nodes: Vec<Node>,
    /// Indexed by node.
    pub depths: Vec<u8>,
    /// Indexed by node; meaningful where a word ends.
    pub words: Vec<WordId>,
    /// Indexed by letter.
    slots: Vec<Option<Slot>>,
}

impl Trie {
    pub fn new(dictionary: &Dictionary, monitor: &Monitor) -> Result<Self, Interrupted> {
        let slots = slots_for(dictionary);
        let mut spelled: Vec<Slot> = Vec::new();
        let mut spans = Vec::new();
        let board_letters = BoardLetters::new(dictionary);
        for word in dictionary.ids().filter(|&word| !board_letters.is_second_spelling(word)) {
            let (start, letters) = (spelled.len(), board_letters.of_word(word));
            let end = start + letters.len();
            spelled.extend(letters.map_while(|letter| slots[letter as usize]));
            if spelled.len() == end {
                spans.push((start..end, word))
            } else {
                spelled.truncate(start)
            }
        }
        monitor.check()?;
        let mut words: Vec<(&[Slot], WordId)> =
            spans.into_iter().map(|(span, word)| (&spelled[span], word)).collect();
        // Each length is in order already, and the stable sort merges such runs.
        words.sort();
        words.dedup_by_key(|(letters, _)| *letters);

        let mut trie = Self { nodes: Vec::new(), depths: Vec::new(), words: Vec::new(), slots };
        // A queued node is the words that pass through it, and its depth.
        let mut queue = VecDeque::from([(words.as_slice(), 0)]);
        while let Some((mut below, depth)) = queue.pop_front() {
            monitor.check()?;
            let ending =
                below.first().filter(|(letters, _)| letters.len() == depth).map(|&(_, word)| word);
            below = &below[usize::from(ending.is_some())..];
            let first_child = (trie.nodes.len() + 1 + queue.len()) as u32;
            let mut mask = u32::from(ending.is_some()) << SLOT_COUNT;
            for child in below.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
                mask |= 1 << child[0].0[depth];
                queue.push_back((child, depth + 1));
            }
            trie.nodes.push(Node { mask, first_child });
            trie.depths.push(depth as u8);
            trie.words.push(ending.unwrap_or(WordId::from_index(0)));
        }
        Ok(trie)
    }

    pub fn slot(&self, letter: Letter) -> Option<Slot> {
        self.slots[letter as usize]
    }
}

/// Gives the commonest letters a slot each, in alphabetical order.
fn slots_for(dictionary: &Dictionary) -> Vec<Option<Slot>> {
    let letter_count = dictionary.alphabet().characters().len();
    let mut letters: Vec<usize> = (0..letter_count).collect();
    if letter_count > SLOT_COUNT {
        let mut uses = vec![0usize; letter_count];
        for letter in dictionary.ids().flat_map(|word| BoardLetters::new(dictionary).of_word(word))
        {
            uses[letter as usize] += 1;
        }
        letters.sort_by_key(|&letter| Reverse(uses[letter]));
        letters.truncate(SLOT_COUNT);
        letters.sort_unstable();
    }
    let mut slots = vec![None; letter_count];
    for (letter, slot) in letters.into_iter().zip(0..) {
        slots[letter] = Some(slot);
    }
    slots
}
