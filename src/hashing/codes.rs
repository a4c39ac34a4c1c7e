//! From a word to a hash code, and from a code to a slot.

/// How a word becomes a 32-bit number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HashCode {
    /// The sum of the letters. Anagrams collide, and all words crowd into a few hundred codes.
    Sum,
    /// The letters as the coefficients of a polynomial at 37, by Horner's rule.
    Polynomial,
    /// The running code is rotated by five bits before each letter is added.
    Cyclic,
}

impl HashCode {
    pub(super) fn of(self, word: &str) -> u32 {
        word.chars().map(u32::from).fold(0, |code, letter| {
            let carried = match self {
                Self::Sum => code,
                Self::Polynomial => code.wrapping_mul(37),
                Self::Cyclic => code.rotate_left(5),
            };
            carried.wrapping_add(letter)
        })
    }
}

/// How a code becomes the first slot to try, and the stride of double hashing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Placement {
    Scattered,
    /// By remainders that can be worked out by hand.
    Plain,
}

impl Placement {
    pub fn home_slot(self, code: u32, size: usize) -> usize {
        match self {
            Self::Scattered => Compression::HOME_SLOT.below(size, code),
            Self::Plain => code as usize % size,
        }
    }

    pub fn stride(self, code: u32, size: usize) -> usize {
        let choices = (size - 1).max(1);
        match self {
            Self::Scattered => 1 + Compression::STRIDE.below(choices, code),
            Self::Plain => 1 + code as usize % choices,
        }
    }
}

/// Multiply, add and divide: ((a·h + b) mod q) mod m.
struct Compression {
    a: u64,
    b: u64,
}

impl Compression {
    /// The first prime above every code, and so above every table size.
    const Q: u64 = (1 << 32) + 15;
    const HOME_SLOT: Self = Self { a: 2_654_435_761, b: 1_013_904_223 };
    const STRIDE: Self = Self { a: 2_246_822_519, b: 374_761_393 };

    fn below(&self, m: usize, code: u32) -> usize {
        ((self.a * u64::from(code) + self.b) % Self::Q % m as u64) as usize
    }
}

pub(super) fn is_prime(number: usize) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

pub(super) fn prime_at_least(number: usize) -> usize {
    (number..).find(|&candidate| is_prime(candidate)).expect("primes never run out")
}
