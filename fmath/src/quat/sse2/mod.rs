//! The Hamilton product with SSE2, which every x86-64 processor has. It gives the bits of the
//! portable code, faster.
//!
//! SSE2 multiplies only unsigned numbers, so factors are biased by k = 2^31. Then
//! (a + k)(b + k) = ab + k(a + b) + k². A result is bits 30 to 61 of a sum of those, which k² does
//! not reach. So the bias is undone by taking away twice the sum of the factors, and as that is
//! even, it can wait until after rounding.
//!
//! Undoing the bias is a fifth of the instructions, and rounding and the tests are two fifths. That
//! leaves a rotation times a vector, with its 12 roundings, nothing to gain from SSE2.

mod lanes;

use lanes::{Longs, Words, order};

use crate::kernel::products::is_unit_square;

const BIAS: i32 = i32::MIN;
const EVEN: i32 = order([0, 2, 0, 2]);
const ODD: i32 = order([1, 3, 1, 3]);
const SWAP_PAIRS: i32 = order([1, 0, 3, 2]);
const SWAP_HALVES: i32 = order([2, 3, 0, 1]);
/// Puts lanes that are in the order x, z, y, w back in order.
const INTERLEAVE: i32 = order([0, 2, 1, 3]);

/// The two values of `first` and the two of `second`, each rounded from Q60 to Q30, modulo 2^32.
#[inline(always)]
fn round(first: Longs, second: Longs) -> Words {
    let (first, second) = (
        first.shift_left::<2>().words(),
        second.shift_left::<2>().words(),
    );
    let (whole, fraction) = (first.join::<ODD>(second), first.join::<EVEN>(second));
    // The fraction's lowest bit is free, so an odd whole part can tip a tie there.
    let is_up =
        (fraction ^ (whole & Words::splat(1)) ^ Words::splat(BIAS)).exceeds(Words::splat(0));
    whole - is_up
}

/// The rounded Hamilton product, if it is valid.
#[inline(always)]
pub fn compose_valid(a: [i32; 4], b: [i32; 4]) -> Option<[i32; 4]> {
    let (a, b, bias) = (Words::new(a), Words::new(b), Words::splat(BIAS));
    // Results wrap by 4. Squared lengths up to 2.5 keep them under 3, so none wraps to within ±1.
    let pair_squares = a.shift_right::<17>().pair_squares(b.shift_right::<17>());
    if (Words::splat(5 << 24) - pair_squares).is_any_negative() {
        return None;
    }
    let (plus, minus, pr) = (a ^ bias, bias - a, b ^ bias);
    let (w, x) = (
        plus.shuffle::<{ order([3; 4]) }>(),
        plus.shuffle::<{ order([0; 4]) }>(),
    );
    // These two hold the component in lane 0 and its negative in lane 2.
    let (y, z) = (
        plus.join::<{ order([1; 4]) }>(minus),
        plus.join::<{ order([2; 4]) }>(minus),
    );
    // With b = (p, q, r, s), each of these is named after its lanes 0 and 2.
    let (sq, rp, qs) = (
        pr.shuffle::<{ order([3, 2, 1, 0]) }>(),
        pr.shuffle::<SWAP_HALVES>(),
        pr.shuffle::<SWAP_PAIRS>(),
    );

    let xz = w.times(pr) + x.times(sq) + y.times(rp) - z.times(qs);
    let yw = w.times(qs) - x.times(rp) + y.times(sq) + z.times(pr);
    let (shared, opposed) = (w + y + pr + sq, x - z + rp - qs);
    let factors = (shared + opposed).join::<EVEN>(shared - opposed);
    let product = round(xz, yw) - factors.shift_left::<1>();

    let sign = product.shift_right::<31>();
    let even = (product ^ sign) - sign;
    let odd = even.shuffle::<SWAP_PAIRS>();
    let squares = even.times(even) + odd.times(odd);
    let square = squares + squares.shuffle::<SWAP_HALVES>();
    is_unit_square(square.first()).then(|| product.shuffle::<INTERLEAVE>().lanes())
}
