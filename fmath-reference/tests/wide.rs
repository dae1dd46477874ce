//! Wide quotients and angles where rounding is hardest, at every length of their arguments.

use fastrand::Rng;
use fmath::{Angle, Fixed, Unit};
use fmath_reference::long_angle;
use fmath_reference::operations::wide::ratio;

/// From about 60 bits on, these lie nearer to their tie than 128-bit sines can tell.
#[test]
fn the_slopes_nearest_to_a_tie() {
    let mut rng = Rng::with_seed(1);
    for bits in 32..=127 {
        for below in [0, (1 << 29) - 1, rng.i128(0..1 << 29), rng.i128(0..1 << 29)] {
            let mut sides = long_angle::nearest_to_tie(below, i128::MAX >> (127 - bits));
            rng.shuffle(&mut sides);
            let [y, x] = sides.map(|side| if rng.bool() { side } else { -side });
            assert_eq!(
                i128::from(Angle::atan2_wide(y, x).raw()),
                long_angle::atan2(y, x),
                "{y} {x}"
            );
        }
    }
}

#[test]
fn a_wide_angle_is_the_narrow_one_at_any_scale() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..50_000 {
        let [y, x] = [(); 2].map(|()| rng.i32(..) >> (rng.u32(..2) * rng.u32(..32)));
        let scale = (rng.i128(0..1 << 95) >> rng.u32(..95)).max(1);
        let narrow = Angle::atan2(Fixed::from_raw(y), Fixed::from_raw(x));
        assert_eq!(
            Angle::atan2_wide(i128::from(y) * scale, i128::from(x) * scale),
            narrow,
            "{y} {x} {scale}"
        );
    }
}

/// The kernel's first guess is furthest off for a large quotient and a divisor just over a power of 2.
#[test]
fn quotients_on_and_next_to_a_tie() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..30_000 {
        let bits = if rng.bool() { 16 } else { 30 };
        let power = 1 << rng.u32(..94);
        let multiple = power + (rng.i128(0..power) >> (rng.u32(..2) * 31));
        let halves = (1 << 32) + 3 - (rng.i128(0..1 << 32) >> rng.u32(..33));
        let [numerator, denominator] = [multiple * halves, multiple << (bits + 1)]
            .map(|value| (value + rng.i128(-1..=1)) * if rng.bool() { 1 } else { -1 });
        let result = match bits {
            16 => Fixed::from_ratio(numerator, denominator).raw(),
            _ => Unit::from_ratio(numerator, denominator).raw(),
        };
        assert_eq!(
            i128::from(result),
            ratio(numerator, denominator, 1 << bits),
            "{numerator} {denominator}"
        );
    }
}
