//! How much a search did.

/// The work of one search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The words whose cost it made final.
    pub settled: usize,
    /// The edges that it looked along.
    pub relaxed: usize,
    /// The most entries that a heap held.
    pub largest_heap: usize,
}
