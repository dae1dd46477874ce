//! The table behind most kernels: a cubic for each of `N` equal segments of a range.
//!
//! Each cubic meets its function at the segment's four Chebyshev nodes. With `h` half the width of
//! a segment, it is therefore within `max|f''''|·h^4 / 192` of the function: the "fit" term of the
//! kernels' error budgets. Rounding the coefficients and truncating the products adds at most
//! `4 + 2^SLOPE_SHIFT` units of the table: the "evaluation" term.

/// Coefficients of `c0 + c1·u + c2·u² + c3·u³`, for `u` from 0 to 1 across a segment.
///
/// `c1` is stored divided by 2^`SLOPE_SHIFT`, so that its product with a 32-bit `u` fits 64 bits, and
/// as the narrowest `Slope` that holds it.
pub struct Cubics<const N: usize, const SLOPE_SHIFT: u32, Slope> {
    c0: [i64; N],
    c1: [Slope; N],
    c2: [i32; N],
    c3: [i32; N],
}

// A `const fn` cannot convert to a generic type.
macro_rules! constructors {
    ($($Slope:ident),+) => {$(
        impl<const N: usize, const SLOPE_SHIFT: u32> Cubics<N, SLOPE_SHIFT, $Slope> {
            /// Stores the rows as columns, which an index addresses without a multiplication.
            pub const fn new(rows: [[i64; 4]; N]) -> Self {
                let mut table = Self { c0: [0; N], c1: [0; N], c2: [0; N], c3: [0; N] };
                let mut i = 0;
                while i < N {
                    let [c0, c1, c2, c3] = rows[i];
                    assert!(c1 as $Slope as i64 == c1 && c2 as i32 as i64 == c2 && c3 as i32 as i64 == c3);
                    (table.c0[i], table.c1[i], table.c2[i], table.c3[i]) = (c0, c1 as $Slope, c2 as i32, c3 as i32);
                    i += 1;
                }
                table
            }
        }
    )+};
}

constructors!(i64, u32);

impl<const N: usize, const SLOPE_SHIFT: u32, Slope: Copy + Into<i64>>
    Cubics<N, SLOPE_SHIFT, Slope>
{
    /// The coefficients of each segment.
    pub fn rows(&self) -> [[i64; 4]; N] {
        core::array::from_fn(|i| {
            [
                self.c0[i],
                self.c1[i].into(),
                self.c2[i].into(),
                self.c3[i].into(),
            ]
        })
    }

    /// The function at a position that holds the segment (modulo `N`) above `u_bits` bits of `u`.
    #[inline(always)]
    pub fn lookup(&self, position: u64, u_bits: u32) -> i64 {
        self.at(
            position >> u_bits,
            (position % (1 << u_bits)) as i64,
            u_bits,
        )
    }

    /// The cubic of `segment` (modulo `N`) at `u / 2^u_bits`.
    #[inline(always)]
    pub fn at(&self, segment: u64, u: i64, u_bits: u32) -> i64 {
        let i = segment as usize % N;
        let curvature = i64::from(self.c2[i]) + ((i64::from(self.c3[i]) * u) >> u_bits);
        let slope = self.c1[i].into() + ((curvature * u) >> (u_bits + SLOPE_SHIFT));
        self.c0[i] + ((slope * u) >> (u_bits - SLOPE_SHIFT))
    }
}
