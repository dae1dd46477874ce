//! Paths of the core that seeded calls seldom reach, or reach without the result depending on them.

use fastrand::Rng;
use fmath_ops as ops;
use fmath_reference::real::Real;
use fmath_reference::{Call, exact, inputs, near_tie, operations};

fn judge(name: &str, arguments: &[i128]) {
    Call::new(ops::find(name).unwrap(), arguments)
        .judge()
        .unwrap();
}

/// Damaged state takes other code than valid state does, and peers must still agree on it.
#[test]
fn recipes_and_exact_products_hold_for_any_bits() {
    let mut rng = Rng::with_seed(1);
    let names = "quat.mul quat.rotate quat.dot quat.nlerp unit2.rotate unit2.dot \
        unit2.cross unit3.dot unit3.cross_direction unit3.scale vec3.dot_unit batch.rotate";
    for name in names.split(' ') {
        for _ in 0..500 {
            let call = inputs::call_with_any_bits(&mut rng, ops::find(name).unwrap());
            assert_eq!(call.run(), operations::answer(&call), "{call}");
        }
    }
}

#[test]
fn powers_on_a_tie_round_to_even() {
    // An odd number over 2, to the power 17, is an odd number of half raw units.
    for (base, exponent) in [
        (0.5, 17.0),
        (1.5, 17.0),
        (0.25, 8.5),
        (2.25, 8.5),
        (5.0625, 4.25),
        (2.0, -17.0),
        (16.0, -4.25),
    ] {
        for sign in [1.0, -1.0] {
            judge(
                "fixed.pow",
                &[sign * base, exponent].map(|value| (value * 65536.0) as i128),
            );
        }
    }
}

#[test]
fn powers_a_hair_from_a_tie() {
    // For a factor x of 2^33 ± 1, the reciprocal 2^32 / x is 1/2x from a tie.
    for product in [(1 << 33) - 1, (1 << 33) + 1] {
        for factor in (5..1 << 17).filter(|factor| product % factor == 0) {
            judge("fixed.pow", &[product / factor, -65536]);
        }
    }
    // The root of k² + k is 1/8k under a tie.
    for multiple in (1..180).map(|n| n << 16) {
        for k in [multiple - 1, multiple] {
            judge("fixed.pow", &[(k * k + k) >> 16, 32768]);
            judge("fixed.sqrt", &[(k * k + k) >> 16]);
        }
    }
}

/// A constant one digit too short shows only at the convergents of twice its value.
#[test]
fn radians_a_hair_from_a_tie() {
    let to_radians = Real::tau().scaled(-16);
    for (method, factor) in [
        ("from_radians", Real::int(1) / &to_radians),
        ("to_radians", to_radians),
    ] {
        let twice = factor.scaled(1);
        let fraction = &twice - Real::int(twice.floor());
        for bits in 1..=31 {
            let (_, input) = near_tie::best_fraction(&fraction, exact::MAX >> (31 - bits));
            judge(&format!("angle.{method}"), &[input]);
            judge(&format!("angle_delta.{method}"), &[-input]);
        }
    }
}

#[test]
fn validity_ends_exactly_at_its_limit() {
    const ONE: i128 = exact::UNIT_ONE;
    // Squared lengths of 1 + 2^-28, one raw more, 1 - 2^-28, and one raw less.
    let limits = [
        ([ONE, 65536, 0, 0], true),
        ([ONE, 65536, 1, 0], false),
        ([16383, 181, 2, 1].map(|c| c << 16), true),
        ([ONE - 3, 46329, 1041, 154], false),
    ];
    for (q, is_valid) in limits {
        assert_eq!(exact::is_valid(&q), is_valid);
        judge("quat.is_valid", &q);
        judge("quat.try_inverse", &q);
    }
}

#[test]
fn a_chance_needs_the_draw_to_be_below_it() {
    let generator = [1, 2, 3, 4];
    let drawn = i128::from(fmath::Rng::from_raw(generator).next_u32() >> 16);
    for probability in [drawn, drawn + 1] {
        judge(
            "rng.chance",
            &[&generator.map(i128::from)[..], &[probability]].concat(),
        );
    }
}

/// Toward a pole the tangent magnifies the cosine's error, up to many raw units.
#[test]
fn steep_tangents() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let from_pole = rng.i128(1..1 << 28) >> rng.u32(..15);
        judge("trig.tan", &[exact::TURN / 4 - from_pole]);
    }
}

/// Four products of 1 and -2 just overflow 64 bits, though one factor alone looks harmless.
#[test]
fn the_largest_products_of_damaged_rotations() {
    let operation = ops::find("quat.mul").unwrap();
    let (moderate, extreme) = (vec![-exact::UNIT_ONE; 4], vec![exact::MIN; 4]);
    for signs in 0..16 {
        let signed: Vec<_> = (0..4)
            .map(|i| moderate[i] * [1, -1][signs >> i & 1])
            .collect();
        for arguments in [
            vec![signed.clone(), extreme.clone()],
            vec![extreme.clone(), signed],
        ] {
            let call = Call {
                operation,
                arguments,
            };
            assert_eq!(call.run(), operations::answer(&call), "{call}");
        }
    }
}

#[test]
fn a_literal_may_group_its_digits() {
    assert_eq!(fmath::fixed!(1_000.5).raw(), 1000 * 65536 + 32768);
}

#[test]
fn a_length_mismatch_names_both_lengths() {
    let error = fmath::batch::normalize(&[fmath::FVec3::UP; 3], &mut [fmath::UnitVec3::UP; 7]);
    let message = error.unwrap_err().to_string();
    assert!(message.contains('3') && message.contains('7'), "{message}");
}
