//! Single values, drawn to favour the places where arithmetic goes wrong.

use fastrand::Rng;
use fmath_ops::Word;

use crate::bounds::FAR;
use crate::exact::{self, FIXED_ONE, MAX, MIN, TURN, UNIT_ONE};

/// One of the choices.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// A value of up to `bits` bits and either sign, with every bit length equally likely.
pub fn any_magnitude(rng: &mut Rng, bits: u32) -> i128 {
    let limit = (1 << rng.u32(..=bits)) - 1;
    rng.i128(-limit..=limit)
}

/// Raw 32-bit words, mostly of one kind.
pub fn words(rng: &mut Rng, count: usize) -> Vec<i128> {
    let shared = rng.u8(..10);
    let word = |_| {
        let sign = pick(rng, &[-1, 1]);
        exact::saturate(
            match if rng.u8(..6) == 0 {
                rng.u8(..10)
            } else {
                shared
            } {
                0 => pick(rng, &[0, 0, 1, -1, MIN, MIN, MIN + 1, MAX, MAX, MAX - 1]),
                1 => {
                    sign * pick(rng, &[0, FIXED_ONE / 2, FIXED_ONE, UNIT_ONE, 1 << 31])
                        + rng.i128(-1..=1)
                }
                2 => (sign << rng.u32(..32)) + any_magnitude(rng, 2),
                // Products and quotients of these land on ties.
                3 => rng.i128(-9..=9) << rng.u32(..30),
                4 => rng.i128(-9..=9) << rng.u32(13..18),
                5 => rng.i128(-12 * FIXED_ONE..12 * FIXED_ONE),
                6 => rng.i128(-500 * FIXED_ONE..500 * FIXED_ONE),
                7 => any_magnitude(rng, 4),
                8 => any_magnitude(rng, 31),
                _ => rng.i128(MIN..=MAX),
            },
        )
    };
    (0..count).map(word).collect()
}

/// A vector, at times just under 2048 m long.
pub fn vector(rng: &mut Rng, count: usize) -> Vec<i128> {
    let vector = words(rng, count);
    match rng.u8(..8) {
        0 => exact::with_length(&vector, FAR - 1).unwrap_or(vector),
        _ => vector,
    }
}

/// A raw angle, often at or near a whole eighth of a turn.
pub fn angle(rng: &mut Rng) -> i128 {
    let eighths = rng.i128(0..8) * TURN / 8;
    exact::wrap(match rng.u8(..6) {
        0 => eighths + rng.i128(-2..=2),
        1 => eighths + any_magnitude(rng, 29),
        2 => any_magnitude(rng, 31).abs(),
        _ => rng.i128(0..TURN),
    })
}

/// A valid direction or rotation along `vector`: half the time as long or short as is valid.
pub fn valid_along(rng: &mut Rng, vector: &[i128]) -> Vec<i128> {
    let mut direction = exact::direction(vector);
    if rng.bool() {
        let outward = pick(rng, &[-1, 1]);
        for _ in 0..8 {
            let (mut longer, axis) = (direction.clone(), rng.usize(..vector.len()));
            longer[axis] += outward * longer[axis].signum();
            if exact::is_valid(&longer) {
                direction = longer;
            }
        }
    }
    direction
}

/// A valid direction or rotation. Rotations are often at or near a gimbal pole.
pub fn valid(rng: &mut Rng, count: usize) -> Vec<i128> {
    let mut vector = match rng.bool() {
        true => words(rng, count),
        false => (0..count).map(|_| rng.i128(MIN..=MAX)).collect(),
    };
    if count == 4 && rng.u8(..4) == 0 {
        let pole = pick(rng, &[-1, 1]);
        let at_pole =
            exact::direction(&[pole * vector[3], vector[1], -pole * vector[1], vector[3]]);
        vector = jittered(rng, &at_pole);
    }
    valid_along(rng, &vector)
}

/// The vector moved by nothing, a few raw units, or any distance.
pub fn jittered(rng: &mut Rng, vector: &[i128]) -> Vec<i128> {
    let bits = if rng.bool() {
        rng.u32(..4)
    } else {
        rng.u32(..30)
    };
    let limit = (1 << bits) - 1;
    vector
        .iter()
        .map(|c| c + rng.i128(-limit..=limit))
        .collect()
}

/// Decimal text: on or a hair from a tie, ordinary, or damaged. 1.0 is 2^`bits` raw.
pub fn decimal(rng: &mut Rng, bits: u32) -> String {
    let halves = 2 * words(rng, 1)[0].abs() + pick(rng, &[-1, 0, 1, 1]);
    let places = bits as usize + 1;
    let exact = halves.abs() * 5i128.pow(bits + 1);
    let mut digits = match rng.u8(..4) {
        0 => format!("{exact:040}"),
        1 => format!("{exact:040}{}1", "0".repeat(rng.usize(..60))),
        2 => format!("{:040}{}", (exact - 1).max(0), "9".repeat(rng.usize(1..60))),
        _ => format!("{exact:040}")[..40 - rng.usize(..=places)].to_string(),
    };
    let exponent = if rng.bool() { 0 } else { rng.isize(-60..=9) };
    let point = (40 - places as isize - exponent) as usize;
    digits = format!("{digits:0<point$}");
    digits.insert(point, '.');
    if rng.bool() {
        digits = digits
            .trim_start_matches('0')
            .trim_end_matches('.')
            .to_string();
    }
    let suffix = match exponent {
        0 => pick(
            rng,
            &[
                "",
                "",
                "",
                "",
                "e0",
                "E+00",
                "e-400",
                "e99999999999999999999",
            ],
        )
        .into(),
        _ => format!("{}{exponent}", pick(rng, &['e', 'E'])),
    };
    let mut text = format!("{}{digits}{suffix}", pick(rng, &["", "-", "+"]));
    if rng.u8(..8) == 0 {
        text.truncate(rng.usize(..=text.len()));
        text.insert(
            rng.usize(..=text.len()),
            pick(rng, &['.', ',', 'e', '-', '+', '_', 'x', '/', ':', '7']),
        );
    }
    text
}

/// Any number that the word holds. Floats are mostly of a size that converts.
pub fn of_word(rng: &mut Rng, word: Word) -> i128 {
    let (least, most) = (word.min(), word.max());
    let float = |rng: &mut Rng| {
        let ordinary = words(rng, 1)[0] as f64 / (1u64 << rng.u8(..40)) as f64;
        let special = pick(rng, &[0.0, -0.0, f64::NAN, f64::INFINITY, f64::MIN, 5e-324]);
        if rng.u8(..16) == 0 { special } else { ordinary }
    };
    match word {
        Word::I32 => words(rng, 1)[0],
        Word::U32 => exact::wrap(words(rng, 1)[0]),
        _ if rng.u8(..8) == 0 => pick(rng, &[least, least + 1, 0, 1, most - 1, most]),
        Word::F32 if rng.u8(..8) != 0 => i128::from((float(rng) as f32).to_bits()) ^ rng.i128(0..2),
        Word::F64 if rng.u8(..8) != 0 => i128::from(float(rng).to_bits()) ^ rng.i128(0..2),
        Word::I64 | Word::U64 | Word::I128 => rng.i128(least..=most) >> rng.u32(..word.bits()),
        _ => rng.i128(least..=most),
    }
}
