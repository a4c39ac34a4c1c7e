//! Every word's edges, side by side in one array.

use std::ops::Range;

use super::cliques::Cliques;
use super::deletions::Deletion;
use crate::dictionary::{Group, WordId};
use crate::monitor::{Interrupted, Monitor};

/// The far word of an edge and, in the low bits, the longer word's length, or 0 for a substitution.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge(u32);

impl Edge {
    const LENGTH_BITS: u32 = 7;
    pub const LENGTHS: usize = 1 << Self::LENGTH_BITS;
    pub const MAX_WORDS: usize = 1 << (u32::BITS - Self::LENGTH_BITS);

    fn new(target: WordId, longer_length: usize) -> Self {
        Self((target.index() << Self::LENGTH_BITS | longer_length) as u32)
    }

    pub fn target(self) -> WordId {
        WordId::from_index((self.0 >> Self::LENGTH_BITS) as usize)
    }

    pub fn longer_length(self) -> usize {
        self.0 as usize % Self::LENGTHS
    }
}

#[derive(Debug)]
pub(super) struct Adjacency {
    /// The edges of word `w` are `edges[starts[w]..starts[w + 1]]`.
    starts: Vec<u32>,
    /// Raw [`Edge`]s: zeroed memory of a plain integer comes from the system without being written.
    edges: Vec<u32>,
}

/// What the two passes found that touches the words of one length.
#[derive(Clone, Copy)]
pub(super) struct GroupEdges<'a> {
    pub group: &'a Group,
    pub cliques: &'a Cliques,
    pub to_shorter: &'a [Deletion],
    pub from_longer: &'a [Deletion],
}

impl GroupEdges<'_> {
    /// An edge is stored once from each end.
    fn end_count(&self) -> usize {
        self.cliques.edge_count() as usize * 2 + self.to_shorter.len() + self.from_longer.len()
    }
}

/// The share of an [`Adjacency`] that belongs to one group, so that threads can fill them side by side.
pub(super) struct Section<'a> {
    found: GroupEdges<'a>,
    slots: Range<u32>,
    starts: &'a mut [u32],
    edges: &'a mut [u32],
}

impl Adjacency {
    pub fn with_room(word_count: usize, edge_count: usize) -> Self {
        let mut starts = vec![0; word_count + 1];
        starts[word_count] = 2 * edge_count as u32;
        Self { starts, edges: vec![0; 2 * edge_count] }
    }

    pub fn sections<'a>(&'a mut self, groups: &[GroupEdges<'a>]) -> Vec<Section<'a>> {
        let (mut free_starts, mut free_edges) =
            (self.starts.as_mut_slice(), self.edges.as_mut_slice());
        let (mut sections, mut used) = (Vec::new(), 0);
        for &found in groups {
            let slots = used..used + found.end_count() as u32;
            used = slots.end;
            let starts =
                free_starts.split_off_mut(..found.group.len()).expect("room for every word");
            let edges = free_edges.split_off_mut(..slots.len()).expect("room for every edge");
            sections.push(Section { found, slots, starts, edges });
        }
        sections
    }

    pub fn edges_of(&self, word: WordId) -> impl ExactSizeIterator<Item = Edge> {
        let (start, end) = (self.starts[word.index()], self.starts[word.index() + 1]);
        self.edges[start as usize..end as usize].iter().map(|&raw| Edge(raw))
    }

    pub fn preload(&self, words: &[WordId]) {
        let edge_at = |slot: u32| self.edges.get(slot as usize).copied().unwrap_or(0);
        let ends = |word: &WordId| {
            edge_at(self.starts[word.index()]) ^ edge_at(self.starts[word.index() + 1])
        };
        std::hint::black_box(words.iter().map(ends).fold(0, u32::wrapping_add));
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len() / 2
    }
}

impl Section<'_> {
    /// A counting sort: count each word's edges, sum the counts into ends, and fill each range from its end down.
    pub fn fill(self, monitor: &Monitor) -> Result<(), Interrupted> {
        let Self { found, slots, starts, edges } = self;
        let offset = |word: WordId| word.index() - found.group.first.index();
        for clique in found.cliques.iter() {
            for &word in clique {
                starts[offset(word)] += clique.len() as u32 - 1;
            }
        }
        for deletion in found.to_shorter {
            starts[offset(deletion.longer)] += 1;
        }
        for deletion in found.from_longer {
            starts[offset(deletion.shorter)] += 1;
        }

        let mut end = slots.start;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }

        let mut add = |word: WordId, edge: Edge| {
            let start = &mut starts[offset(word)];
            *start -= 1;
            edges[(*start - slots.start) as usize] = edge.0;
        };
        let length = found.group.layout.length;
        for deletion in found.from_longer {
            add(deletion.shorter, Edge::new(deletion.longer, length + 1));
        }
        for deletion in found.to_shorter {
            add(deletion.longer, Edge::new(deletion.shorter, length));
        }
        for clique in found.cliques.iter() {
            for (index, &word) in clique.iter().enumerate() {
                monitor.check()?;
                for &other in &clique[index + 1..] {
                    add(word, Edge::new(other, 0));
                    add(other, Edge::new(word, 0));
                }
            }
        }
        Ok(())
    }
}
