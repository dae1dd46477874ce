//! Long multiplication.

/// The exact product. .NET has an instruction for it, which its translation reaches by an import.
#[cfg(fmath_csharp)]
#[inline(always)]
pub fn product(a: i64, b: i64) -> i128 {
    #[link(wasm_import_module = "bits")]
    #[allow(unsafe_code, reason = "an import")]
    unsafe extern "C" {
        safe fn multiply_high(a: i64, b: i64) -> i64;
    }
    i128::from(multiply_high(a, b)) << 64 | i128::from(a.wrapping_mul(b) as u64)
}

/// The exact product.
#[cfg(not(fmath_csharp))]
#[inline(always)]
pub fn product(a: i64, b: i64) -> i128 {
    if cfg!(target_family = "wasm") {
        product_by_halves(a, b)
    } else {
        i128::from(a) * i128::from(b)
    }
}

/// Wasm has no wide multiplication, and the compiler's stand-in is a call that multiplies 128 bits.
#[cfg(not(fmath_csharp))]
#[inline(always)]
fn product_by_halves(a: i64, b: i64) -> i128 {
    const LOW: i64 = 0xffff_ffff;
    let (a_high, a_low, b_high, b_low) = (a >> 32, a & LOW, b >> 32, b & LOW);
    let lowest = a_low as u64 * b_low as u64;
    let middle = a_high * b_low + (lowest >> 32) as i64;
    let high = a_high * b_high + (middle >> 32) + ((a_low * b_high + (middle & LOW)) >> 32);
    i128::from(high) << 64 | i128::from(a.wrapping_mul(b) as u64)
}

/// The upper half of the product, or in wasm at most 2 less, which saves a third of the work.
#[inline(always)]
pub fn upper_product(a: u64, b: u64) -> u64 {
    if cfg!(target_family = "wasm") {
        upper_by_halves(a, b)
    } else {
        ((u128::from(a) * u128::from(b)) >> 64) as u64
    }
}

#[inline(always)]
fn upper_by_halves(a: u64, b: u64) -> u64 {
    let low = |value: u64| value & 0xffff_ffff;
    (a >> 32) * (b >> 32) + (((a >> 32) * low(b)) >> 32) + ((low(a) * (b >> 32)) >> 32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn the_product_by_halves_is_the_product() {
        let mut rng = Rng::from_seed(1);
        let mut draw = || match rng.below(4) {
            0 => [i64::MIN, i64::MAX, -1, 0xffff_ffff, -1 << 32][rng.below(5) as usize],
            _ => (i64::from(rng.next_u32()) << 32 | i64::from(rng.next_u32())) >> rng.below(64),
        };
        for _ in 0..100_000 {
            let (a, b) = (draw(), draw());
            assert_eq!(
                product_by_halves(a, b),
                i128::from(a) * i128::from(b),
                "{a} {b}"
            );
            let (a, b) = (a as u64, b as u64);
            assert!(upper_product(a, b) - upper_by_halves(a, b) <= 2, "{a} {b}");
        }
    }
}
