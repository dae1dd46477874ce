//! True results, in raw units and unrounded, to within 2^-50 raw. No code is shared with the core.

use std::f64::consts;
use std::sync::LazyLock;

use crate::wide::Wide;

pub const TURN: f64 = (1u64 << 32) as f64;
pub const UNIT: f64 = (1 << 30) as f64;
pub const FIXED: f64 = (1 << 16) as f64;

const TAU: Wide = Wide::new(consts::TAU, 2.449_293_598_294_706_4e-16);
const LN_2: Wide = Wide::new(consts::LN_2, 2.319_046_813_846_299_6e-17);

/// 1/0!, 1/1!, 1/2!, ...
static INVERSE_FACTORIALS: LazyLock<[Wide; 30]> = LazyLock::new(|| {
    let mut table = [Wide::ONE; 30];
    for n in 1..table.len() {
        table[n] = table[n - 1] / (n as f64).into();
    }
    table
});

/// The sum of x^k / (first + step·k)! over `terms` values of k. Only the leading `wide_terms` are
/// large enough to need more than an `f64`.
fn series(x: Wide, first: usize, step: usize, terms: usize, wide_terms: usize) -> Wide {
    let table = &*INVERSE_FACTORIALS;
    let factor = |k: usize| table[first + step * k];
    let tail = (wide_terms..terms).rfold(0.0, |sum, k| sum * x.high + factor(k).high);
    (0..wide_terms).rfold(tail.into(), |sum: Wide, k| sum * x + factor(k))
}

fn sin_cos_by_series(angle: i64, terms: usize, wide_terms: usize) -> (Wide, Wide) {
    let x = TAU * (angle as f64 / TURN).into();
    let square = -(x * x);
    let sine = x * series(square, 1, 2, terms, wide_terms);
    (sine, series(square, 0, 2, terms, wide_terms))
}

/// The sine and cosine themselves, not in raw units.
pub fn sin_cos(angle: i64) -> (Wide, Wide) {
    const STEP_BITS: u32 = 20;
    static OCTANT: LazyLock<Vec<(Wide, Wide)>> = LazyLock::new(|| {
        let entry = |step: i64| sin_cos_by_series(step << STEP_BITS, 15, 15);
        (0..=512).map(entry).collect()
    });
    // Folding into the first eighth of a turn keeps results near zero precise, which `tan` needs.
    let within = angle & ((1 << 30) - 1);
    let folded = within.min((1 << 30) - within);
    let (step_sin, step_cos) = OCTANT[(folded >> STEP_BITS) as usize];
    let (rest_sin, rest_cos) = sin_cos_by_series(folded & ((1 << STEP_BITS) - 1), 5, 2);
    let sin = step_sin * rest_cos + step_cos * rest_sin;
    let cos = step_cos * rest_cos - step_sin * rest_sin;
    let (sin, cos) = if folded == within {
        (sin, cos)
    } else {
        (cos, sin)
    };
    match (angle >> 30) & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

/// Infinite at a pole, with the sign of the sine.
pub fn tan(angle: i64) -> Wide {
    let (sin, cos) = sin_cos(angle);
    if cos.high == 0.0 {
        return f64::INFINITY.copysign(sin.high).into();
    }
    (sin / cos).scaled(FIXED)
}

/// From minus to plus half a turn.
pub fn atan2(y: Wide, x: Wide) -> Wide {
    let guess = libm::round(libm::atan2(y.high, x.high) * (TURN / consts::TAU));
    let (sin, cos) = sin_cos(guess as i64);
    // The angle that is left is under 2^-30, so it equals its tangent to 2^-90.
    let left = (y * cos - x * sin) / (x * cos + y * sin);
    Wide::from(guess) + (left / TAU).scaled(TURN)
}

/// The other side of a right triangle whose hypotenuse is a `Unit` of 1.
pub fn other_side(side: i64) -> Wide {
    Wide::from_int(((1 << 60) - side * side).into()).sqrt()
}

fn real_exp(x: Wide) -> Wide {
    let doublings = libm::round(x.high / consts::LN_2);
    let small = (x - LN_2 * doublings.into()).scaled(1.0 / 16.0);
    let power = (0..4).fold(series(small, 0, 1, 13, 6), |power, _| power * power);
    power.scaled(libm::ldexp(1.0, doublings as i32))
}

pub fn exp(x: i64) -> Wide {
    real_exp((x as f64 / FIXED).into()).scaled(FIXED)
}

pub fn ln(x: i64) -> Wide {
    let x = x as f64 / FIXED;
    let guess = Wide::from(libm::log(x));
    // One Newton step doubles the good bits.
    (guess + (real_exp(-guess) * x.into() - Wide::ONE)).scaled(FIXED)
}

pub fn normalize(vector: [i64; 3]) -> [Wide; 3] {
    let length = Wide::from_int(vector.iter().map(|&c| i128::from(c * c)).sum()).sqrt();
    vector.map(|c| Wide::from(c as f64 * UNIT) / length)
}

/// Turns by the rotation that the quaternion stands for, whatever its length.
pub fn rotate(quaternion: [i64; 4], vector: [i64; 3]) -> [Wide; 3] {
    let [x, y, z, w] = quaternion.map(i128::from);
    let (axis, v) = ([x, y, z], vector.map(i128::from));
    let axis_squared = x * x + y * y + z * z;
    let along = x * v[0] + y * v[1] + z * v[2];
    let length_squared = Wide::from_int(w * w + axis_squared);
    [0, 1, 2].map(|i| {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        let across = axis[j] * v[k] - axis[k] * v[j];
        let turned = (w * w - axis_squared) * v[i] + 2 * (along * axis[i] + w * across);
        Wide::from_int(turned) / length_squared
    })
}

#[cfg(test)]
mod tests {
    use fmath::Rng;
    use fmath_reference::real::Real;
    use fmath_reference::{elementary, near_tie};

    use super::Wide;
    use crate::Function;
    use crate::sample::{call, error};

    fn real(value: Wide) -> Real {
        let part = |part: f64| Real::from_raw(libm::ldexp(part, 90) as i128, 90);
        part(value.high) + part(value.low)
    }

    /// The true results by the proof's big-integer arithmetic.
    fn expected(function: Function, arguments: &[i64]) -> Vec<Real> {
        let raw: Vec<i128> = arguments.iter().map(|&raw| raw.into()).collect();
        let squared = |parts: &[i128]| Real::int(parts.iter().map(|c| c * c).sum::<i128>());
        vec![match function {
            Function::Sin => elementary::sin_cos(raw[0]).0,
            Function::Cos => elementary::sin_cos(raw[0]).1,
            Function::Tan => elementary::tan(raw[0]),
            Function::Asin => elementary::asin(raw[0]),
            Function::Acos => elementary::acos(raw[0]),
            Function::Sqrt => elementary::sqrt(raw[0]),
            Function::Exp => elementary::exp(raw[0]),
            Function::Ln => elementary::ln(raw[0]),
            Function::Atan2 => {
                elementary::atan2(raw[0], raw[1]) + Real::int(i128::from(raw[0] < 0) << 32)
            }
            Function::Normalize => {
                return raw
                    .iter()
                    .map(|&c| Real::int(c << 30) / squared(&raw).sqrt())
                    .collect();
            }
            Function::Rotate => {
                // q v q* / |q|², by two Hamilton products.
                let times = |[a, b, c, d]: [i128; 4], [x, y, z, w]: [i128; 4]| {
                    [
                        d * x + a * w + b * z - c * y,
                        d * y + b * w + c * x - a * z,
                        d * z + c * w + a * y - b * x,
                        d * w - a * x - b * y - c * z,
                    ]
                };
                let [i, j, k, w, x, y, z] = raw[..] else {
                    unreachable!()
                };
                let turned = times(times([i, j, k, w], [x, y, z, 0]), [-i, -j, -k, w]);
                return turned[..3]
                    .iter()
                    .map(|&c| Real::int(c) / squared(&raw[..4]))
                    .collect();
            }
        }]
    }

    #[test]
    fn true_results_are_within_2_to_the_minus_50_raw() {
        let mut rng = Rng::from_seed(1);
        for function in Function::ALL {
            let spec = function.spec();
            let mut inputs = vec![
                spec.domain.from,
                spec.domain.from + 1,
                spec.domain.to - 1,
                spec.domain.to,
            ];
            inputs.extend(spec.saturated.iter().map(|span| span.from - 1));
            inputs.extend((0..100).map(|_| {
                spec.domain.from + (u64::from(rng.next_u32()) % spec.domain.count()) as i64
            }));
            for input in inputs {
                let arguments = function.arguments(input);
                let truth = function.truth(&arguments);
                if function.saturates(truth[0]) {
                    continue;
                }
                for (ours, theirs) in truth.into_iter().zip(expected(function, &arguments)) {
                    let off = (real(ours) - theirs).scaled(50).to_f64().abs();
                    assert!(off < 1.0, "{function:?} {input}: {off} × 2^-50");
                }
            }
        }
    }

    #[test]
    fn results_a_hair_from_a_tie_show_no_error_over_half() {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut beyond_f64 = 0;
        for _ in 0..50 {
            let cases = [
                (
                    Function::Atan2,
                    near_tie::atan2(&mut rng).map(i64::from).to_vec(),
                ),
                (
                    Function::Normalize,
                    near_tie::normalize::<3>(&mut rng).map(i64::from).to_vec(),
                ),
            ];
            for (function, arguments) in cases {
                let (result, truth) = (
                    call(function.operation(), &arguments),
                    function.truth(&arguments),
                );
                let worst = (0..3)
                    .map(|i| error(result[i], truth[i]).abs())
                    .fold(0.0, f64::max);
                assert!(worst <= 0.5, "{function:?} {arguments:?}: {worst}");
                beyond_f64 += usize::from(0.5 - worst < 1e-8);
            }
        }
        assert!(beyond_f64 > 20, "too few were near enough to test anything");
    }
}
