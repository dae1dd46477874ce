//! A vector over a scalar, with one division for all its components.
//!
//! The reciprocal is cut to Q32, so its product with a component of at most 2^31 is less than
//! half a unit off. That leaves two candidates, and the exact remainder picks the nearer.

use super::arrays::Each;
use super::products::widen;
use super::round::negate_if;

/// Each `c·2^bits / divisor`, rounded, for `bits` of at most 16. `None` if the divisor is 0 or a
/// quotient is out of range.
#[inline(always)]
pub fn divide_all<const N: usize>(vector: [i32; N], bits: u32, divisor: i32) -> Option<[i32; N]> {
    let size = i64::from(divisor).abs();
    let (sign, limit) = (i64::from(divisor >> 31), size << (31 - bits));
    // The quotient may be -2^31, but not 2^31.
    if !vector
        .iter()
        .all(|&c| ((i64::from(c) + (limit + sign)) as u64) < 2 * limit as u64)
    {
        return None;
    }
    let reciprocal = negate_if(((1u64 << (32 + bits)) / size as u64) as i64, sign);
    let twice_scale = negate_if(2 << bits, sign);
    Some(widen(vector).each(|c| {
        let below = (c * reciprocal) >> 32;
        let twice_rest = c * twice_scale - below * (2 * size);
        (below + i64::from(twice_rest + (below & 1) > size)) as i32
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::kernel::round::divide;

    #[test]
    fn it_gives_the_quotients_of_plain_division() {
        let (mut rng, mut answered) = (Rng::from_seed(1), 0);
        // Few bits make ties, and quotients at the very ends of the range.
        let word = |rng: &mut Rng| match rng.below(3) {
            0 => (rng.range(-8, 9) << rng.below(32)).wrapping_add(rng.range(-1, 2)),
            1 => rng.next_u32() as i32,
            _ => rng.next_u32() as i32 >> rng.below(32),
        };
        for _ in 0..200_000 {
            let [x, y, divisor] = [(); 3].map(|()| word(&mut rng));
            let bits = 16 * rng.below(2);
            if let Some(quotients) = divide_all([x, y], bits, divisor) {
                let expected = widen([x, y]).map(|c| divide(c << bits, divisor.into()));
                assert_eq!(widen(quotients), expected, "{x} {y} {bits} {divisor}");
                answered += 1;
            }
        }
        assert!(answered > 150_000);
    }
}
