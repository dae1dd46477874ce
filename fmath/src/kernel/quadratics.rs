//! A smaller, quicker table than [`Cubics`](super::cubics::Cubics), for roots that need only 25
//! bits: a quadratic for each 128th of the range from 0 to 1.
//!
//! Each meets its function at the segment's three Chebyshev nodes, so it is within
//! `max|f'''|·h³ / 24` of it, with `h` = 2^-8. Rounding and truncation add at most 3.5 units.

const SEGMENTS: usize = 128;
pub const EXTRA_BITS: u32 = 25;

/// Coefficients of `c0 + c1·u + c2·u²`, for `u` from 0 to 1 across a segment.
pub struct Quadratics {
    c0: [u32; SEGMENTS],
    c1: [i32; SEGMENTS],
    c2: [i32; SEGMENTS],
}

impl Quadratics {
    /// Stores the rows as columns.
    pub const fn new(rows: [[i64; 3]; SEGMENTS]) -> Self {
        let mut table = Self {
            c0: [0; SEGMENTS],
            c1: [0; SEGMENTS],
            c2: [0; SEGMENTS],
        };
        let mut i = 0;
        while i < SEGMENTS {
            let [c0, c1, c2] = rows[i];
            assert!(c0 as u32 as i64 == c0 && c1 as i32 as i64 == c1 && c2 as i32 as i64 == c2);
            (table.c0[i], table.c1[i], table.c2[i]) = (c0 as u32, c1 as i32, c2 as i32);
            i += 1;
        }
        table
    }

    /// The coefficients of each segment.
    pub fn rows(&self) -> [[i64; 3]; SEGMENTS] {
        core::array::from_fn(|i| [self.c0[i].into(), self.c1[i].into(), self.c2[i].into()])
    }

    /// The function at `x` in Q32, with [`EXTRA_BITS`] more fraction bits than the table.
    #[inline(always)]
    pub fn lookup(&self, x: u32) -> i64 {
        let (i, u) = ((x >> 25) as usize, i64::from(x % (1 << 25)));
        // The square is ready by the time the coefficients are loaded.
        let terms = i64::from(self.c1[i]) * u + i64::from(self.c2[i]) * ((u * u) >> 25);
        (i64::from(self.c0[i]) << EXTRA_BITS) + terms
    }
}
