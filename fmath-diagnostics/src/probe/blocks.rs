//! Four bytes of golden data for each block of cases, from which a device learns where it errs.
//!
//! Each result is hashed to a number h. A block's check is the sum of h and the sum of h times
//! its place from 1, modulo a prime. One wrong result moves the first by some d and the second by
//! d times its place, which gives the place. Several wrong results still show in the sums.

use std::hash::Hasher;

pub(super) const BLOCK_CASES: usize = 16;
const PRIME: u32 = 65_521;

/// The plain sum in the high half, and the weighted one in the low half.
pub(super) fn check(results: &[String]) -> u32 {
    let (mut plain, mut weighted) = (0, 0);
    for (place, result) in (1..).zip(results) {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(result.as_bytes());
        // FNV alone moves by a small multiple of its prime for any error in the last digit, so
        // two such errors would often look like one.
        hasher.write(&hasher.finish().to_le_bytes());
        let h = (hasher.finish() % u64::from(PRIME)) as u32;
        plain = (plain + h) % PRIME;
        weighted = (weighted + h * place) % PRIME;
    }
    plain << 16 | weighted
}

/// The place from 0 of the block's wrong result, if the sums say that there is only one. About
/// one block in 4,000 with several will seem to have one.
pub(super) fn locate(results: &[String], golden: u32) -> Option<u32> {
    let own = check(results);
    let moved = |shift: u32| ((own >> shift & 0xffff) + PRIME - (golden >> shift & 0xffff)) % PRIME;
    let (plain, weighted) = (moved(16), moved(0));
    (0..results.len() as u32).find(|place| plain != 0 && plain * (place + 1) % PRIME == weighted)
}
