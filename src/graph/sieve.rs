//! A quick way to rule words out before the exact, slower step of each pass.

/// Remembers fingerprints as single bits. Different ones may share a bit, so the sieve lets a few strays through,
/// but it never loses a match.
#[derive(Default)]
pub(super) struct Sieve {
    once: Vec<u64>,
    twice: Vec<u64>,
    shift: u32,
}

impl Sieve {
    const BITS_PER_ITEM: usize = 32;

    /// Forgets what it held, and takes in the fingerprint of each item.
    pub fn refill<T>(&mut self, items: &[T], fingerprint: impl Fn(&T) -> u64) {
        let bit_count = (items.len() * Self::BITS_PER_ITEM).next_power_of_two().max(64);
        self.shift = u64::BITS - bit_count.ilog2();
        for bits in [&mut self.once, &mut self.twice] {
            bits.clear();
            bits.resize(bit_count / 64, 0);
        }
        let (once, twice, shift) =
            (self.once.as_mut_slice(), self.twice.as_mut_slice(), self.shift);
        let mut insert = |fingerprint: u64| {
            let slot = (fingerprint >> shift) as usize;
            let (before, bit) = (once[slot / 64], 1 << (slot % 64));
            twice[slot / 64] |= before & bit;
            once[slot / 64] = before | bit;
        };
        // Hashing a few items ahead of their writes keeps each from waiting for the one before.
        let (chunks, rest) = items.as_chunks::<8>();
        for chunk in chunks {
            for hashed in chunk.each_ref().map(&fingerprint) {
                insert(hashed);
            }
        }
        for item in rest {
            insert(fingerprint(item));
        }
    }

    pub fn may_hold(&self, fingerprint: u64) -> bool {
        self.is_set(&self.once, fingerprint)
    }

    pub fn may_hold_twice(&self, fingerprint: u64) -> bool {
        self.is_set(&self.twice, fingerprint)
    }

    fn is_set(&self, bits: &[u64], fingerprint: u64) -> bool {
        let slot = (fingerprint >> self.shift) as usize;
        bits[slot / 64] >> (slot % 64) & 1 == 1
    }
}
