//! Products of a rotation with a rotation and with a vector.
//!
//! Components are Q30, so sums of their products are exact in Q60. They fit 64 bits whenever the
//! rotations are valid; other bit patterns take a 128-bit path with the same definition.

use core::ops::{Add, Mul, Sub};

use super::FQuat;
use crate::kernel::normalize::restore_unit;
use crate::kernel::products::{dot, is_unit_square, widen};
use crate::kernel::round::{saturate, shift, shift_wide};

/// The Hamilton product.
#[inline(always)]
pub fn hamilton<T>([x, y, z, w]: [T; 4], [p, q, r, s]: [T; 4]) -> [T; 4]
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    [
        w * p + x * s + y * r - z * q,
        w * q - x * r + y * s + z * p,
        w * r + x * q - y * p + z * s,
        w * s - x * p - y * q - z * r,
    ]
}

/// Whether no component is much beyond ±1. The product of two such has a squared length under 17,
/// which cannot pass for 1 by wrapping in Q60.
#[inline(always)]
fn is_moderate(rotation: FQuat) -> bool {
    const LIMIT: i32 = (1 << 30) + (1 << 10);
    rotation
        .raw()
        .iter()
        .fold(true, |all, c| all & (-LIMIT..=LIMIT).contains(c))
}

/// Each component of `a·b` rounded once, and normalized if that is not valid.
#[inline(always)]
pub fn compose(a: FQuat, b: FQuat) -> FQuat {
    if !(is_moderate(a) & is_moderate(b)) {
        return compose_any(a, b);
    }
    let product = hamilton(widen(a.raw()), widen(b.raw())).map(|c| shift(c, 30));
    let square = product
        .iter()
        .fold(0, |sum: i64, &c| sum.wrapping_add(c.wrapping_mul(c)));
    if is_unit_square(square as u64) {
        FQuat::from_raw(product.map(|c| c as i32))
    } else {
        FQuat::from_raw(restore_unit(product, FQuat::IDENTITY.raw()))
    }
}

#[cold]
#[inline(never)]
fn compose_any(a: FQuat, b: FQuat) -> FQuat {
    let product = hamilton(a.raw().map(i128::from), b.raw().map(i128::from));
    FQuat::kept_unit(product.map(|c| shift_wide(c, 30)))
}

/// The rows of the homogeneous rotation matrix.
#[inline(always)]
fn matrix_rows<T>([x, y, z, w]: [T; 4]) -> [[T; 3]; 3]
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let twice = |value: T| value + value;
    let (xx, yy, zz, ww) = (x * x, y * y, z * z, w * w);
    [
        [
            (ww + xx) - (yy + zz),
            twice(x * y - w * z),
            twice(x * z + w * y),
        ],
        [
            twice(x * y + w * z),
            (ww - xx) + (yy - zz),
            twice(y * z - w * x),
        ],
        [
            twice(x * z - w * y),
            twice(y * z + w * x),
            (ww - xx) - (yy - zz),
        ],
    ]
}

/// The matrix of a valid rotation, each entry rounded to Q30.
#[derive(Clone, Copy)]
pub struct Matrix(pub [[i64; 3]; 3]);

impl Matrix {
    #[inline(always)]
    pub fn of(rotation: FQuat) -> Option<Self> {
        let rows =
            || matrix_rows(widen(rotation.raw())).map(|row| row.map(|entry| shift(entry, 30)));
        rotation.is_valid().then(|| Self(rows()))
    }

    /// Each row's dot product with the vector, rounded once.
    #[inline(always)]
    pub fn apply(&self, vector: [i32; 3]) -> [i64; 3] {
        let [x, y, z] = widen(vector);
        self.0.map(|[a, b, c]| shift(a * x + b * y + c * z, 30))
    }
}

/// The rotated vector, before saturation.
#[inline(always)]
pub fn rotate(rotation: FQuat, vector: [i32; 3]) -> [i64; 3] {
    match Matrix::of(rotation) {
        Some(matrix) => matrix.apply(vector),
        None => rotate_any(rotation, vector),
    }
}

#[cold]
#[inline(never)]
fn rotate_any(rotation: FQuat, vector: [i32; 3]) -> [i64; 3] {
    let rows = matrix_rows(rotation.raw().map(i128::from));
    rows.map(|row| {
        shift(
            dot(row.map(|entry| saturate(shift_wide(entry, 30))), vector),
            30,
        )
    })
}
