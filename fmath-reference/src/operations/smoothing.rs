//! Damping and springs, by the steps of the spec.

use std::sync::LazyLock;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{Arguments, rotations};
use crate::Answer;
use crate::closed_forms::SPRING_RATE;
use crate::exact::{
    FIXED_ONE, UNIT_ONE, conjugate, difference, dot, kept_valid, normalize, round_quotient,
    saturate, scaled, wrap, wrap_signed,
};
use crate::real::Real;

const ONE: i128 = 1 << 62;
const MOST_CARRIED: i128 = 32767;

static LN_2: LazyLock<i128> = LazyLock::new(|| Real::int(2).ln().scaled(62).round());

/// y and E.
fn decay(rate: i128, half_life: i128, dt: i128) -> (i128, i128) {
    if half_life <= 0 || rate * dt / half_life >= 64 * ONE {
        return (0, 0);
    }
    let y = rate * dt / half_life;
    let halvings = (0..).find(|n| y >> n < ONE / 16).expect("y is finite");
    let mut e = 0;
    for k in (0..=7).rev() {
        e = ONE / (1..=k).product::<i128>() + (-(y >> halvings) * e).div_euclid(ONE);
    }
    (y, (0..halvings).fold(e, |e, _| e * e / ONE))
}

pub fn damp(family: &str, arguments: &Arguments) -> Option<Answer> {
    let [from, to, half_life, dt] = arguments else {
        return None;
    };
    if dt[0] <= 0 {
        return Some(from.clone().into());
    }
    let (_, e) = decay(*LN_2, half_life[0], dt[0]);
    let left = |gap: i128, least: i128| {
        gap.signum()
            * round_quotient(gap.abs() * e, ONE)
                .min(gap.abs() - least)
                .max(0)
    };
    Some(Answer::from(match family {
        "angle" => vec![wrap(to[0] + left(-wrap_signed(to[0] - from[0]), 1))],
        "quat" => match left(rotations::angle(to, from), 16) {
            0 => to.clone(),
            angle => rotations::follow(to, from, angle),
        },
        _ => from
            .iter()
            .zip(to)
            .map(|(from, to)| to + left(from - to, 1))
            .collect(),
    }))
}

/// The value, the velocity and the carry among a spring's words.
pub fn parts(spring: &[i128]) -> [&[i128]; 3] {
    let axes = spring.len() / 3;
    let (value, rest) = spring.split_at(spring.len() - 2 * axes);
    [value, &rest[..axes], &rest[axes..]]
}

/// What a carry holds for the gap and for the velocity.
pub fn carried(carry: i128) -> [i128; 2] {
    [(carry as i16).into(), carry >> 16]
}

pub fn spring(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    Some(match (method, arguments) {
        ("at", [value]) => [value.clone(), vec![0; 2 * value.len().min(3)]]
            .concat()
            .into(),
        ("step", [spring, _, _, dt]) if dt[0] <= 0 => spring.clone().into(),
        ("step", [spring, to, half_life, dt]) => {
            step(family, parts(spring), to, half_life[0], dt[0]).into()
        }
        _ => return None,
    })
}

fn step(
    family: &str,
    [value, velocity, carry]: [&[i128]; 3],
    to: &[i128],
    half_life: i128,
    dt: i128,
) -> Vec<i128> {
    let repaired = [value, to].map(|q| {
        if q.len() == 4 {
            kept_valid(q.to_vec())
        } else {
            q.to_vec()
        }
    });
    let [value, to] = repaired.each_ref().map(Vec::as_slice);
    let gaps = match family {
        "angle_spring" => vec![-360 * wrap_signed(to[0] - value[0])],
        "quat_spring" => offset(value, to),
        _ => scaled(&difference(value, to), FIXED_ONE, 1),
    };
    let (gaps, speeds): (Vec<i128>, Vec<i128>) = (0..gaps.len())
        .map(|i| {
            let [x, v] = carried(carry[i]);
            advance(gaps[i] + x, velocity[i] * FIXED_ONE + v, half_life, dt)
        })
        .unzip();

    let (value, gap_rests) = match family {
        "angle_spring" => {
            let (whole, rest) = split(gaps[0], 360);
            (vec![wrap(to[0] + whole)], vec![rest])
        }
        "quat_spring" => turned(to, &gaps),
        _ => (gaps.iter().zip(to))
            .map(|(&gap, to)| (split(gap, FIXED_ONE), to))
            .map(|((whole, rest), to)| (saturate(to + whole), rest))
            .unzip(),
    };
    let (velocity, carry) = (speeds.iter().zip(gap_rests))
        .map(|(&speed, gap_rest)| {
            let (whole, rest) = split(speed, FIXED_ONE);
            (
                saturate(whole),
                rest * FIXED_ONE + gap_rest.rem_euclid(FIXED_ONE),
            )
        })
        .unzip();
    [value, velocity, carry].concat()
}

fn advance(x: i128, v: i128, half_life: i128, dt: i128) -> (i128, i128) {
    let rate = SPRING_RATE.scaled(62).round();
    let (y, e) = decay(rate, half_life, dt);
    let f = (BigInt::from(y) * e / ONE)
        .to_i128()
        .expect("it is below 1");
    let (b, c) = ((e * dt) >> 32, f * (rate / half_life.max(1)) / ONE);
    let x_next = ((e + f) * x + b * v * FIXED_ONE) / ONE;
    let v_next = (((e - f) * v - c * x * FIXED_ONE) / ONE).clamp(-ONE, ONE);
    match x_next.abs() <= 1 << 15 && v_next.abs() * half_life <= 1 << 34 {
        true => (0, 0),
        false => (x_next, v_next),
    }
}

fn split(fine: i128, unit: i128) -> (i128, i128) {
    let whole = fine / unit
        + if 2 * (fine % unit).abs() > unit {
            fine.signum()
        } else {
            0
        };
    (
        whole,
        (fine - whole * unit).clamp(-MOST_CARRIED, MOST_CARRIED),
    )
}

fn offset(value: &[i128], to: &[i128]) -> Vec<i128> {
    let (a, b) = (conjugate(value), conjugate(to));
    let axis = rotations::axis_of(&rotations::relative(&a, &b));
    scaled(&scaled(&axis, rotations::angle(&a, &b), UNIT_ONE), 360, 1)
}

/// The rotation at this offset from `to`, and what it lacks.
fn turned(to: &[i128], gaps: &[i128]) -> (Vec<i128>, Vec<i128>) {
    let value = normalize(gaps).map_or(to.to_vec(), |axis| {
        let angle = wrap(round_quotient(
            round_quotient(dot(&axis, gaps), UNIT_ONE),
            360,
        ));
        rotations::mul(&rotations::angle_axis(angle, &axis), to)
    });
    let lacking = difference(gaps, &offset(&value, to));
    let fits = lacking.iter().all(|c| c.abs() <= MOST_CARRIED);
    (value, if fits { lacking } else { vec![0; 3] })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_decay_is_within_its_stated_error() {
        for dt in (0..1100).map(|sixteenths| sixteenths * 4096 + 4095) {
            let truth = (-Real::from_raw(dt, 16)).exp().scaled(62).floor();
            assert!(
                (decay(ONE, FIXED_ONE, dt).1 - truth).abs() < 1 << 18,
                "{dt}"
            );
        }
    }
}
