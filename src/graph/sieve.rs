//! A quick way to rule words out before the exact, slower step of each pass.
//!
//! Different fingerprints may share a slot, so a sieve lets a few strays through, but it never loses
//! a match.

/// Tells which fingerprints it has seen, from one bit a slot.
pub(super) struct Sieve {
    bits: Vec<u64>,
}

impl Sieve {
    const SLOTS_AN_ITEM: usize = 32;

    pub fn of(fingerprints: impl ExactSizeIterator<Item = u64>) -> Self {
        let mut bits = vec![0u64; fingerprints.len() * Self::SLOTS_AN_ITEM / 64 + 1];
        for fingerprint in fingerprints {
            let slot = slot_among(bits.len() * 64, fingerprint);
            bits[slot / 64] |= 1 << (slot % 64);
        }
        Self { bits }
    }

    #[inline]
    pub fn may_hold(&self, fingerprint: u64) -> bool {
        let slot = slot_among(self.bits.len() * 64, fingerprint);
        self.bits[slot / 64] >> (slot % 64) & 1 == 1
    }
}

/// Tells which fingerprints it has seen twice, from one byte a slot.
#[derive(Default)]
pub(super) struct RepeatSieve {
    /// A bit is shifted in each time, which cannot overflow.
    tallies: Vec<u8>,
}

impl RepeatSieve {
    const SLOTS_AN_ITEM: usize = 24;

    /// Forgets what it held.
    #[inline]
    pub fn refill(&mut self, fingerprints: impl ExactSizeIterator<Item = u64>) {
        self.tallies.clear();
        self.tallies.resize(fingerprints.len() * Self::SLOTS_AN_ITEM + 1, 0);
        let tallies = self.tallies.as_mut_slice();
        for fingerprint in fingerprints {
            let tally = &mut tallies[slot_among(tallies.len(), fingerprint)];
            *tally = *tally << 1 | 1;
        }
    }

    #[inline]
    pub fn may_hold_twice(&self, fingerprint: u64) -> bool {
        self.tallies[slot_among(self.tallies.len(), fingerprint)] > 1
    }
}

/// Goes by the fingerprint's high bits, which are the well-mixed ones.
#[inline]
fn slot_among(count: usize, fingerprint: u64) -> usize {
    ((u128::from(fingerprint) * count as u128) >> 64) as usize
}
