//! Filtering without a branch for each item.

/// Visits the items that pass `test`, in order, each with its index.
///
/// Unlike `filter`, it first tests up to 64 items into the bits of one integer. The tests then do not wait for
/// one another, so their memory reads overlap, and the processor has no outcome to guess.
#[inline(always)]
pub(crate) fn for_each_passing<T>(
    items: &[T],
    test: impl Fn(&T) -> bool,
    mut visit: impl FnMut(usize, &T),
) {
    for (chunk, start) in items.chunks(64).zip((0..).step_by(64)) {
        let mut flags =
            chunk.iter().rev().fold(0u64, |flags, item| flags << 1 | u64::from(test(item)));
        while flags != 0 {
            let place = take_lowest(&mut flags);
            visit(start + place, &chunk[place]);
        }
    }
}

/// The places of the set bits, lowest first. The iterator knows its length, so a vector grows only once for it.
pub(crate) fn set_bits(mut flags: u64) -> impl Iterator<Item = usize> {
    (0..flags.count_ones()).map(move |_| take_lowest(&mut flags))
}

fn take_lowest(flags: &mut u64) -> usize {
    let place = flags.trailing_zeros() as usize % 64;
    *flags &= *flags - 1;
    place
}
