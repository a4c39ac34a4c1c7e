//! Walking the trie and a board together, with sets of cells as bit masks.
//!
//! A recursive search spends its time on mispredicted branches and on waiting for one node after another. This one
//! keeps a stack of unfinished paths and advances 64 of them at a time, one cell each, with no branch on the outcome.

use super::grid::Grid;
use super::trie::{Node, Slot, Trie};
use crate::branchless::set_bits;

type Cells = u64;
const MAX_CELLS: usize = Cells::BITS as usize;
const PATHS_AT_ONCE: usize = u64::BITS as usize;
/// Many times what the richest board takes. Past it, the letters repeat so much that word by word is quicker.
const MAX_ROUNDS: usize = 50_000;

/// A path on the board that spells the start of a word, and can go on.
#[derive(Clone, Copy, Debug, Default)]
struct Path {
    node: Node,
    used: Cells,
    /// The cells it has yet to try next: free, adjacent, and with a letter that the node has a child for.
    untried: Cells,
}

/// A board as look-up tables.
struct Tables {
    neighbors: [Cells; MAX_CELLS],
    first_slots: [Slot; MAX_CELLS],
    /// The cells of several letters, such as Qu.
    long_cells: Cells,
    /// For each byte of a node's mask, the cells that start with any of its letters.
    cells_by_mask_byte: [[Cells; 256]; 4],
}

impl Tables {
    /// `None` for a board with too many cells, or with a letter that the trie leaves out.
    fn new(grid: &Grid, trie: &Trie) -> Option<Self> {
        if grid.cell_count() > MAX_CELLS {
            return None;
        }
        let mut tables = Self {
            neighbors: [0; MAX_CELLS],
            first_slots: [0; MAX_CELLS],
            long_cells: 0,
            cells_by_mask_byte: [[0; 256]; 4],
        };
        let mut cells_by_slot = [0; 32];
        for cell in 0..grid.cell_count() {
            let [first, rest @ ..] = grid.letters(cell) else { continue };
            if rest.iter().any(|&letter| trie.slot(letter).is_none()) {
                return None;
            }
            tables.first_slots[cell] = trie.slot(*first)?;
            tables.neighbors[cell] =
                grid.neighbors(cell).fold(0, |cells, neighbor| cells | 1 << neighbor);
            tables.long_cells |= Cells::from(!rest.is_empty()) << cell;
            cells_by_slot[usize::from(tables.first_slots[cell])] |= 1 << cell;
        }
        for (table, cells_by_bit) in
            tables.cells_by_mask_byte.iter_mut().zip(cells_by_slot.chunks(8))
        {
            for (bit, cells) in cells_by_bit.iter().enumerate() {
                let (without_bit, with_bit) = table.split_at_mut(1 << bit);
                for (with, without) in with_bit.iter_mut().zip(without_bit) {
                    *with = *without | cells;
                }
            }
        }
        Some(tables)
    }

    fn cells_continuing(&self, node: Node) -> Cells {
        let bytes = node.mask.to_le_bytes();
        (0..4).fold(0, |cells, index| {
            cells | self.cells_by_mask_byte[index][usize::from(bytes[index])]
        })
    }
}

/// The memory that walks need, kept from board to board.
#[derive(Clone, Debug, Default)]
pub(super) struct Walker {
    stack: Vec<Path>,
    endings: Vec<u32>,
    /// A bit for each node; all clear between walks.
    is_found: Vec<u64>,
}

impl Walker {
    /// The nodes at which the board's words end, each once. `None` if this board needs the word-by-word search.
    pub fn endings(&mut self, grid: &Grid, trie: &Trie) -> Option<&[u32]> {
        let tables = Tables::new(grid, trie)?;
        let root =
            Path { node: trie.nodes[0], used: 0, untried: tables.cells_continuing(trie.nodes[0]) };
        self.endings.clear();
        self.stack.clear();
        self.stack.extend((root.untried != 0).then_some(root));
        self.is_found.resize(trie.nodes.len().div_ceil(64), 0);

        let mut round = Round {
            paths: [root; PATHS_AT_ONCE],
            longer: [root; PATHS_AT_ONCE],
            reached: [0; PATHS_AT_ONCE],
        };
        for _ in 0..MAX_ROUNDS {
            if self.stack.is_empty() {
                break;
            }
            self.advance(&mut round, &tables, grid, trie);
        }
        for &node in &self.endings {
            self.is_found[node as usize / 64] = 0;
        }
        self.stack.is_empty().then_some(&self.endings)
    }

    /// Takes the top paths off the stack, and moves each to its first untried cell.
    fn advance(&mut self, round: &mut Round, tables: &Tables, grid: &Grid, trie: &Trie) {
        let top = self.stack.len().saturating_sub(PATHS_AT_ONCE);
        let paths = &self.stack[top..];
        let next_cell = |path: &Path| path.untried.trailing_zeros() as usize % MAX_CELLS;
        // Three short loops, so that the reads of the trie in the second all overlap.
        for (path, reached) in paths.iter().zip(&mut round.reached) {
            let cell = next_cell(path);
            *reached = path.node.child(tables.first_slots[cell]);
            if tables.long_cells >> cell & 1 == 1 {
                *reached = follow_long_cell(*reached, cell, grid, trie);
            }
        }
        for (&reached, longer) in round.reached[..paths.len()].iter().zip(&mut round.longer) {
            longer.node = trie.nodes.get(reached as usize).copied().unwrap_or_default();
        }
        let (mut has_more, mut goes_on, mut ends_word) = (0u64, 0u64, 0u64);
        for ((path, rest), longer) in
            paths.iter().zip(&mut round.paths).zip(&mut round.longer).rev()
        {
            let cell = next_cell(path);
            *rest = Path { untried: path.untried & (path.untried - 1), ..*path };
            longer.used = path.used | 1 << cell;
            longer.untried =
                tables.cells_continuing(longer.node) & tables.neighbors[cell] & !longer.used;
            has_more = has_more << 1 | u64::from(rest.untried != 0);
            goes_on = goes_on << 1 | u64::from(longer.untried != 0);
            ends_word = ends_word << 1 | u64::from(longer.node.ends_a_word());
        }
        self.stack.truncate(top);
        self.stack.extend(set_bits(has_more).map(|index| round.paths[index]));
        self.stack.extend(set_bits(goes_on).map(|index| round.longer[index]));
        for node in set_bits(ends_word).map(|index| round.reached[index]) {
            let (found, bit) = (&mut self.is_found[node as usize / 64], 1 << (node % 64));
            if *found & bit == 0 {
                *found |= bit;
                self.endings.push(node);
            }
        }
    }
}

/// What became of each path in one round: the path with one cell fewer to try, the longer path, and its node.
struct Round {
    paths: [Path; PATHS_AT_ONCE],
    longer: [Path; PATHS_AT_ONCE],
    reached: [u32; PATHS_AT_ONCE],
}

/// Follows the letters of `cell` after its first. Gives an index past the trie if no word goes that way.
#[cold]
fn follow_long_cell(start: u32, cell: usize, grid: &Grid, trie: &Trie) -> u32 {
    let step = |index: u32, &letter| {
        let node = trie.nodes[index as usize];
        trie.slot(letter).filter(|&slot| node.has_child(slot)).map(|slot| node.child(slot))
    };
    grid.letters(cell)[1..].iter().try_fold(start, step).unwrap_or(u32::MAX)
}
