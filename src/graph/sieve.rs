//! A quick way to rule words out before the exact, slower step of each pass.

/// Counts fingerprints in a small table. Different ones may share a slot, so a count can be too high but never
/// too low: the sieve lets some strays through, and never loses a match.
#[derive(Default)]
pub(super) struct Sieve {
    counts: Vec<u8>,
    shift: u32,
}

impl Sieve {
    const SLOTS_PER_ITEM: usize = 16;

    /// Forgets what it held, and counts these.
    pub fn refill(&mut self, fingerprints: impl ExactSizeIterator<Item = u64>) {
        let slot_count = (fingerprints.len().max(1) * Self::SLOTS_PER_ITEM).next_power_of_two();
        self.shift = u64::BITS - slot_count.ilog2();
        self.counts.clear();
        self.counts.resize(slot_count, 0);
        for fingerprint in fingerprints {
            let count = &mut self.counts[(fingerprint >> self.shift) as usize];
            // A tally in unary, which cannot wrap round to zero.
            *count = *count << 1 | 1;
        }
    }

    /// The places in `fingerprints` of those that may have been counted at least `times` times.
    pub fn sift<'a>(
        &self,
        fingerprints: impl ExactSizeIterator<Item = u64>,
        times: u8,
        places: &'a mut Vec<u32>,
    ) -> &'a mut [u32] {
        if places.len() < fingerprints.len() {
            places.resize(fingerprints.len(), 0);
        }
        let (places, mut kept) = (places.as_mut_slice(), 0);
        for (place, fingerprint) in fingerprints.enumerate() {
            // Always writing, and only sometimes moving on, spares a branch that no processor could predict.
            places[kept] = place as u32;
            kept += usize::from(self.counts[(fingerprint >> self.shift) as usize] >= times);
        }
        &mut places[..kept]
    }
}
