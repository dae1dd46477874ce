//! Products of a rotation with a rotation and with a vector.
//!
//! Components are Q30, so sums of their products are exact in Q60. They fit 64 bits whenever the
//! rotations are valid; other bit patterns take a 128-bit path with the same definition.

use core::ops::{Add, Mul, Sub};

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use self::compose_portable as compose_valid;
use super::FQuat;
#[cfg(all(target_arch = "x86_64", target_feature = "avx2"))]
use super::avx2::{compose_valid, rotate_valid};
#[cfg(all(
    target_arch = "x86_64",
    target_feature = "sse2",
    not(target_feature = "avx2")
))]
use super::sse2::compose_valid;
use crate::kernel::arrays::Each;
use crate::kernel::normalize::{in_registers, keep_unit};
use crate::kernel::products::{dot, widen};
use crate::kernel::round::{saturate, shift, shift_wide};

/// An integer of either width.
pub trait Exact: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Exact for T {}

/// The Hamilton product.
#[inline(always)]
pub fn hamilton<T: Exact>([x, y, z, w]: [T; 4], [p, q, r, s]: [T; 4]) -> [T; 4] {
    [
        w * p + x * s + y * r - z * q,
        w * q - x * r + y * s + z * p,
        w * r + x * q - y * p + z * s,
        w * s - x * p - y * q - z * r,
    ]
}

/// The rounded Hamilton product, if `a` and it are valid.
///
/// With `a` valid the product is at most 4 long. So no sum overflows, and its squared length can
/// wrap in Q60 only to about 0, which does not pass for 1.
#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
#[inline(always)]
fn compose_portable(a: [i32; 4], b: [i32; 4]) -> Option<[i32; 4]> {
    use crate::kernel::products::{is_unit, is_unit_square};

    if !is_unit(a) {
        return None;
    }
    let product = hamilton(widen(a), widen(b)).each(|c| shift(c, 30));
    let square = product
        .iter()
        .fold(0, |sum: i64, &c| sum.wrapping_add(c.wrapping_mul(c)));
    is_unit_square(square as u64).then(|| product.each(|c| c as i32))
}

/// Each component of `a·b` rounded once, and normalized if that is not valid.
#[inline(always)]
pub fn compose(a: FQuat, b: FQuat) -> FQuat {
    match compose_valid(a.raw(), b.raw()) {
        Some(product) => FQuat::from_raw(product),
        None => FQuat::from_raw(in_registers(compose_any(widen(a.raw()), widen(b.raw())))),
    }
}

/// Taking widened copies keeps the hot path from storing its arguments for this.
#[cold]
#[inline(never)]
fn compose_any(a: [i64; 4], b: [i64; 4]) -> [i64; 4] {
    let product = hamilton(a.each(i128::from), b.each(i128::from));
    widen(keep_unit(
        product.each(|c| shift_wide(c, 30)),
        FQuat::IDENTITY.raw(),
    ))
}

/// The rows of the homogeneous rotation matrix. `round` drops that many bits.
#[inline(always)]
fn matrix_rows<T: Exact>([x, y, z, w]: [T; 4], round: impl Fn(T, u32) -> i64) -> [[i64; 3]; 3] {
    let (once, twice) = (|value| round(value, 30), |value| round(value, 29));
    let (xx, yy, zz, ww) = (x * x, y * y, z * z, w * w);
    [
        [
            once((ww + xx) - (yy + zz)),
            twice(x * y - w * z),
            twice(x * z + w * y),
        ],
        [
            twice(x * y + w * z),
            once((ww - xx) + (yy - zz)),
            twice(y * z - w * x),
        ],
        [
            twice(x * z - w * y),
            twice(y * z + w * x),
            once((ww - xx) - (yy - zz)),
        ],
    ]
}

/// The matrix of a valid rotation, each entry rounded to Q30.
#[derive(Clone, Copy)]
pub struct Matrix(pub [[i64; 3]; 3]);

impl Matrix {
    #[inline(always)]
    pub fn of(rotation: FQuat) -> Option<Self> {
        if rotation.is_valid() {
            Some(Self(matrix_rows(widen(rotation.raw()), shift)))
        } else {
            None
        }
    }

    /// The matrix of the rotation's [`FQuat::inverse`], which is always valid.
    #[inline(always)]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn undoing(rotation: FQuat) -> Self {
        Self(matrix_rows(widen(rotation.inverse().raw()), shift))
    }

    /// Each row's dot product with the vector, rounded once.
    #[inline(always)]
    pub fn apply(&self, vector: [i32; 3]) -> [i64; 3] {
        self.apply_long(widen(vector))
    }

    /// [`apply`](Self::apply) for 33-bit components. A row's length is 2^30, so no sum reaches 2^63.
    #[inline(always)]
    pub fn apply_long(&self, [x, y, z]: [i64; 3]) -> [i64; 3] {
        self.0.each(|[a, b, c]| shift(a * x + b * y + c * z, 30))
    }
}

/// The rotated vector, before saturation.
#[inline(always)]
pub fn rotate(rotation: FQuat, vector: [i32; 3]) -> [i64; 3] {
    #[cfg(all(target_arch = "x86_64", target_feature = "avx2"))]
    if let Some(rotated) = rotate_valid(rotation.raw(), vector) {
        return widen(rotated);
    }
    match Matrix::of(rotation) {
        Some(matrix) => matrix.apply(vector),
        None => rotate_any(widen(rotation.raw()), widen(vector)),
    }
}

#[cold]
#[inline(never)]
fn rotate_any(rotation: [i64; 4], vector: [i64; 3]) -> [i64; 3] {
    let rows = matrix_rows(rotation.each(i128::from), shift_wide);
    rows.each(|row| shift(dot(row.each(saturate), in_registers(vector)), 30))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::kernel::products::squared_length;
    use crate::kernel::sqrt::sqrt;

    /// A rotation, with few bits set in a third of them, so that products tie.
    fn valid(rng: &mut Rng) -> [i32; 4] {
        let [x, y, z, _] = FQuat::angle_axis(rng.angle(), rng.direction3()).raw();
        let kept = if rng.below(3) == 0 { -1 << 14 } else { -1 };
        let [x, y, z] = [x, y, z].map(|c| c & kept);
        let rest = (1u64 << 60).saturating_sub(squared_length(widen([x, y, z])));
        let mut raw = [x, y, z, sqrt(rest) as i32 * (2 * rng.range(0, 2) - 1)];
        rng.shuffle(&mut raw);
        raw
    }

    #[test]
    fn rotating_agrees_with_the_wide_path_on_any_bits() {
        let mut rng = Rng::from_seed(1);
        for _ in 0..100_000 {
            let rotation = match rng.below(4) {
                0 => [(); 4].map(|()| saturate(i64::from(rng.range(-4, 5)) << 29)),
                _ => valid(&mut rng),
            };
            let (dropped, kept) = (rng.below(2) * rng.below(32), -1 << (29 * rng.below(2)));
            let vector = [(); 3].map(|()| (rng.next_u32() as i32 & kept) >> dropped);
            assert_eq!(
                rotate(FQuat::from_raw(rotation), vector),
                rotate_any(widen(rotation), widen(vector)),
                "{rotation:?} {vector:?}"
            );
        }
    }

    /// Halves from -2 to 2 give the products, such as 3 or 15, that could wrap to pass for valid.
    #[test]
    fn quick_paths_agree_with_the_wide_one_on_any_bits() {
        let (mut rng, mut answered) = (Rng::from_seed(1), 0);
        for _ in 0..200_000 {
            let [a, b] = [(); 2].map(|()| match rng.below(3) {
                0 => valid(&mut rng),
                _ => [(); 4].map(|()| saturate(i64::from(rng.range(-4, 5)) << 29)),
            });
            let wide = in_registers(compose_any(widen(a), widen(b)));
            for quick in [compose_valid(a, b), compose_portable(a, b)]
                .into_iter()
                .flatten()
            {
                assert_eq!(quick, wide, "{a:?} {b:?}");
                answered += 1;
            }
        }
        assert!(answered > 40_000);
        let fifteen = [15 << 27, 15 << 27, 15 << 27, -15 << 27];
        assert_eq!(compose_valid([i32::MIN; 4], fifteen), None);
    }
}
