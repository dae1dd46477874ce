//! A fast path's unrounded result, and the test that says whether it can be rounded safely.

/// A result with spare low bits and a bound on its error.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The result in raw units, times 2^`spare_bits`.
    pub value: i64,
    /// How many low bits of `value` lie below the raw unit.
    pub spare_bits: u32,
    /// The exact result is at most this far from `value`.
    pub margin: i64,
}

impl Estimate {
    /// Moves every value that is within the margin of a tie to just above a whole raw unit.
    #[inline(always)]
    fn biased(self) -> i64 {
        self.value + (1 << (self.spare_bits - 1)) + self.margin
    }

    /// Whether the exact result could be on the other side of a tie, so the wide path must decide.
    #[inline(always)]
    pub fn is_near_tie(self) -> bool {
        self.biased() & ((1 << self.spare_bits) - 1) <= 2 * self.margin
    }

    /// The correctly rounded result, unless [`Self::is_near_tie`]: then the one above the tie.
    #[inline(always)]
    pub fn rounded(self) -> i64 {
        self.biased() >> self.spare_bits
    }

    /// Rounds correctly. Near a tie, asks `is_above` whether the exact result exceeds that tie,
    /// which it is given in half raw units. The margin must be under a quarter of a raw unit.
    #[inline(always)]
    pub(crate) fn round_or(self, is_above: impl FnOnce(i64) -> bool) -> i64 {
        let rounded = self.rounded();
        if self.is_near_tie() {
            rounded - 1 + i64::from(is_above(2 * rounded - 1))
        } else {
            rounded
        }
    }
}
