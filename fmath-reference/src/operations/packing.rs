//! Dead zones and packing. Codes are found by counting along the rings.

use super::vectors::slices;
use super::{Arguments, angles, directions};
use crate::Answer;
use crate::exact::{
    FIXED_ONE, TURN, UNIT_ONE, direction, dot, kept_valid, length, round_quotient, scaled,
};

pub fn answer(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = slices(arguments);
    if method == "dead_zone" {
        return Some(dead_zone(a, b[0].max(0), c[0]).into());
    }
    let action = method.trim_end_matches(['8', '1', '6']);
    let codes = 1
        << method[action.len()..]
            .parse::<u8>()
            .ok()
            .filter(|&bits| bits <= 16)?;
    Some(match (family, action) {
        ("angle", "pack") => place(a[0], codes).into(),
        ("angle", "unpack") => angle(a[0], codes).into(),
        ("unit2", "pack") => place(angles::atan2(a[1], a[0]), codes).into(),
        ("unit2", "unpack") => directions::from_angle(angle(a[0], codes)).into(),
        ("unit3", "pack") => pack_direction(a, codes).into(),
        ("unit3", "unpack") => unpack_direction(a[0], codes).into(),
        ("vec2", "pack_stick") => pack_stick(a, codes).into(),
        ("vec2", "unpack_stick") => unpack_stick(a[0], codes).into(),
        _ => return None,
    })
}

fn dead_zone(stick: &[i128], inner: i128, outer: i128) -> Vec<i128> {
    if dot(stick, stick) <= inner * inner {
        return vec![0, 0];
    }
    let n = direction(stick);
    let push = match outer > inner {
        true => ((dot(stick, &n) - inner * UNIT_ONE) / (outer - inner)).clamp(0, UNIT_ONE),
        false => UNIT_ONE,
    };
    n.iter()
        .map(|c| c * push * FIXED_ONE / (UNIT_ONE * UNIT_ONE))
        .collect()
}

fn place(angle: i128, places: i128) -> i128 {
    round_quotient(angle * places, TURN) % places
}

fn angle(place: i128, places: i128) -> i128 {
    round_quotient(place * TURN, places)
}

/// The code of the place nearest to an angle, on one of the rings with these sizes.
fn code_of(sizes: &[i128], ring: i128, angle: i128) -> i128 {
    sizes[..ring as usize].iter().sum::<i128>() + place(angle, sizes[ring as usize])
}

/// The ring of a code and its angle, or what is left of the code after the last ring.
fn find(sizes: &[i128], mut code: i128) -> Result<(i128, i128), i128> {
    for (ring, &size) in (0..).zip(sizes) {
        if code < size {
            return Ok((ring, angle(code, size)));
        }
        code -= size;
    }
    Err(code)
}

/// The number of the outer ring, and the size of each.
fn stick_rings(codes: i128) -> (i128, Vec<i128>) {
    let outer = codes.isqrt() / 2 - 1;
    let mut sizes: Vec<i128> = (0..outer).map(|ring| (8 * ring).max(1)).collect();
    sizes.push(codes - 7 - sizes.iter().sum::<i128>());
    (outer, sizes)
}

fn pack_stick(stick: &[i128], codes: i128) -> i128 {
    if let [x @ 1..=7, 0] = *stick {
        return codes - 8 + x;
    }
    let (outer, sizes) = stick_rings(codes);
    let ring = round_quotient(length(stick) * outer, FIXED_ONE).min(outer);
    code_of(&sizes, ring, angles::atan2(stick[1], stick[0]))
}

fn unpack_stick(code: i128, codes: i128) -> Vec<i128> {
    let (outer, sizes) = stick_rings(codes);
    match find(&sizes, code) {
        Ok((ring, angle)) => {
            let component = |c| c * ring * FIXED_ONE / (outer * UNIT_ONE);
            directions::from_angle(angle)
                .into_iter()
                .map(component)
                .collect()
        }
        Err(spare) => vec![spare + 1, 0],
    }
}

/// The number of the horizon's ring, and the size of each ring of the upper and then the lower half.
fn sphere_rings(codes: i128) -> (i128, Vec<i128>) {
    let horizon = codes.isqrt() / 2;
    let size = |ring| if ring < 2 { 1 + 2 * ring } else { 4 * ring };
    (horizon, (0..=horizon).chain(0..horizon).map(size).collect())
}

fn pack_direction(d: &[i128], codes: i128) -> i128 {
    let (horizon, sizes) = sphere_rings(codes);
    let ring = place(
        angles::atan2(length(&[d[0], d[2]]), d[1].abs()),
        4 * horizon,
    );
    let skipped = if d[1] < 0 && ring < horizon {
        horizon + 1
    } else {
        0
    };
    code_of(&sizes, skipped + ring, angles::atan2(d[0], d[2]))
}

fn unpack_direction(code: i128, codes: i128) -> Vec<i128> {
    let (horizon, sizes) = sphere_rings(codes);
    let (ring, yaw) = find(&sizes, code).expect("the rings hold every code");
    let [radius, height] = angles::sin_cos(angle(ring % (horizon + 1), 4 * horizon));
    let level = scaled(&angles::sin_cos(yaw), radius, UNIT_ONE);
    kept_valid(vec![
        level[0],
        if ring > horizon { -height } else { height },
        level[1],
    ])
}
