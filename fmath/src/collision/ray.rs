//! Where a ray first meets a triangle, a box or a round shape.
//!
//! Each takes the ray as `from` and `path`, its whole difference, and finds a Q60 share of that as
//! a ratio of exact integers. Only a round shape's has a root in it, in the form that does not cancel.

use super::big::{Big, Exact, product};
use super::nearest::Nearest;
use super::point::{
    Normal, Point, UP, add, are_within, cross, direction, dot, fine_part, height, opposite,
    rounded, sub, volume,
};
use super::sweep::Round;

/// The nearest Q30 fraction to a Q60 share.
#[inline]
pub fn fraction_of(share: i64) -> i64 {
    (share + (1 << 29)) >> 30
}

#[inline]
pub fn point_at(from: Point, path: Point, share: i64) -> Point {
    add(from, rounded(fine_part(path, share)))
}

/// Whichever side of a surface faces the path. With no surface, the way back.
#[inline]
pub fn facing(normal: Option<Normal>, path: Point) -> Normal {
    let normal = normal
        .or_else(|| direction(path.map(i128::from)))
        .unwrap_or(UP);
    if height(normal, path) > 0 {
        opposite(normal)
    } else {
        normal
    }
}

#[inline]
pub fn share(part: i128, whole: i128) -> i64 {
    Big::from(part).share_of(whole.into())
}

#[inline(always)]
pub fn to_triangle(from: Point, path: Point, triangle: &[Point; 3]) -> Option<i64> {
    let [first, second, start] =
        [triangle[1], triangle[2], from].map(|point| sub(point, triangle[0]));
    if are_within([first, second, start, path], 30) {
        through::<i64>(from, path, triangle)
    } else {
        through_far(from, path, triangle)
    }
}

#[cold]
#[inline(never)]
fn through_far(from: Point, path: Point, triangle: &[Point; 3]) -> Option<i64> {
    through::<i128>(from, path, triangle)
}

/// Cramer's rule on from + t·path = a + u·(b - a) + v·(c - a). Neighbours compute the same volume
/// for the edge that they share, so nothing passes between them.
#[inline(always)]
fn through<T: Exact>(from: Point, path: Point, triangle: &[Point; 3]) -> Option<i64> {
    let [first, second, start] =
        [triangle[1], triangle[2], from].map(|point| sub(point, triangle[0]));
    let (area, swept) = (cross::<T>(first, second), cross::<T>(start, path));
    let whole = -volume(area, path);
    if whole == 0 {
        return (volume(area, start) == 0).then(|| alongside(from, path, triangle))?;
    }
    let signed = |value: i128| if whole < 0 { -value } else { value };
    let (u, v) = (signed(volume(swept, second)), signed(-volume(swept, first)));
    if (u | v) < 0 || u + v > whole.abs() {
        return None;
    }
    let t = signed(volume(area, start));
    (0..=whole.abs())
        .contains(&t)
        .then(|| share(t, whole.abs()))
}

/// For a ray in the triangle's plane, or a triangle of no area: it starts inside, or meets an edge.
#[cold]
#[inline(never)]
fn alongside(from: Point, path: Point, triangle: &[Point; 3]) -> Option<i64> {
    if Nearest::of(&[from], triangle).is_within(0) {
        return Some(0);
    }
    let edges = [(0, 1), (1, 2), (2, 0)].into_iter();
    edges
        .filter_map(|(a, b)| to_segment(from, path, [triangle[a], triangle[b]]))
        .min()
}

/// The ray does not start on the segment.
fn to_segment(from: Point, path: Point, [a, b]: [Point; 2]) -> Option<i64> {
    if !Nearest::of(&[from, add(from, path)], &[a, b]).is_within(0) {
        return None;
    }
    let (start, edge) = (sub(a, from), sub(b, a));
    let (part, whole) = (cross::<i128>(start, edge), cross::<i128>(path, edge));
    Some(match (0..3).find(|&axis| whole[axis] != 0) {
        Some(axis) => share(part[axis].abs(), whole[axis].abs()),
        None => share(
            dot::<i128>(start, path).min(dot(sub(b, from), path)),
            dot(path, path),
        ),
    })
}

/// The share at which it enters a box from outside, and the face's normal. At an edge or a corner,
/// that of the lowest axis.
pub fn to_box(from: Point, path: Point, [low, high]: [Point; 2]) -> Option<(i64, Normal)> {
    // Each time is a distance over a speed, compared by cross-multiplying.
    let is_later = |a: (i64, i64), b: (i64, i64)| product(a.0, b.1) > product(b.0, a.1);
    let (mut entry, mut exit, mut normal) = ((0, 1), (1, 1), [0; 3]);
    for axis in 0..3 {
        let (below, above, speed) = (
            low[axis] - from[axis],
            from[axis] - high[axis],
            path[axis].abs(),
        );
        let (near, far) = if path[axis] < 0 {
            (above, -below)
        } else {
            (below, -above)
        };
        if far < 0 || near > speed {
            return None;
        }
        if is_later((near, speed), entry) {
            (entry, normal) = ((near, speed), [0; 3]);
            normal[axis] = if path[axis] < 0 { 1 << 30 } else { -1 << 30 };
        }
        if is_later(exit, (far, speed)) {
            exit = (far, speed);
        }
    }
    (!is_later(entry, exit)).then(|| (share(entry.0.into(), entry.1.into()), normal))
}

/// The earlier root of a·t² - 2·b·t + c, as c / (b + √(b² - a·c)). That radicand is `rest`·`factor`.
fn first_root(b: Big, c: Big, rest: Big, factor: i128) -> i64 {
    c.times(1 << 40)
        .share_of(b.times(1 << 40) + rest.root_of_product(factor))
}

/// `None` if the ray's whole line passes by. It starts outside.
fn to_ball(from: Point, path: Point, center: Point, square: i128) -> Option<i64> {
    let toward = sub(center, from);
    let aside = cross(toward, path);
    let rest = Big::product(dot(path, path), square) - Big::dot(aside, aside);
    let (b, c) = (
        dot::<i128>(toward, path),
        dot::<i128>(toward, toward) - square,
    );
    (rest >= Big::ZERO).then(|| first_root(b.into(), c.into(), rest, 1))
}

/// The share and the normal, for a ray that is known to hit and to start outside.
pub fn to_round(from: Point, path: Point, round: &Round) -> (i64, Option<Normal>) {
    let ([a, b], square) = (round.ends, product(round.radius, round.radius));
    if square == 0 {
        return (to_segment(from, path, round.ends).unwrap_or(0), None);
    }
    // First the endless cylinder. Where the ray enters that beyond an end, it meets that end's ball.
    let (axis, toward) = (sub(b, a), sub(a, from));
    let (length_square, offset, drift) = (
        dot::<i128>(axis, axis),
        cross::<i128>(toward, axis),
        cross::<i128>(path, axis),
    );
    let outside = Big::dot(offset, offset) - Big::product(square, length_square);
    let mut share = 0;
    if outside > Big::ZERO {
        let skew = volume(drift, toward);
        let rest = Big::dot(drift, drift).times(square) - Big::product(skew, skew);
        share = first_root(
            Big::dot(offset, drift),
            outside,
            rest.max(Big::ZERO),
            length_square,
        );
    }
    let fine_from =
        |center: Point, share: i64| add(sub(from, center).map(|c| c << 16), fine_part(path, share));
    let along = dot::<i128>(fine_from(a, share), axis);
    if 0 < along && along < length_square << 16 {
        let on_axis = fine_part(axis, self::share(along, length_square << 16));
        return (
            share,
            direction(sub(fine_from(a, share), on_axis).map(i128::from)),
        );
    }
    let center = if along <= 0 { a } else { b };
    let share = to_ball(from, path, center, square).unwrap_or(share);
    (share, direction(fine_from(center, share).map(i128::from)))
}
