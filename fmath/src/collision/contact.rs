//! How a round shape lies against a hull: the signed distance, the normal and the hull's point.

use core::array::from_fn;

use super::nearest::Nearest;
use super::point::{Normal, Point, UP, add, cross, direction, dot, opposite, part, rounded, sub};
use super::sweep::Round;
use crate::kernel::products::widen;

/// The points within `radius` of the hull of `points`: one, two, three, or a box's eight.
#[derive(Clone, Copy)]
pub struct Solid<'a> {
    pub points: &'a [Point],
    pub radius: i64,
}

/// How a shape lies against a target.
#[derive(Clone, Copy)]
pub struct Touch {
    /// In raw units. It is above 0 exactly if they are apart, and otherwise the depth, negated.
    pub distance: i64,
    /// The way out of the target.
    pub normal: Normal,
    /// On the target's surface.
    pub point: Point,
}

/// The distance from one in Q16 raw units, with the sign that the exact test gave.
#[inline]
pub fn signed_distance(fine: i64, overlaps: bool) -> i64 {
    let distance = (fine + (1 << 15)) >> 16;
    if overlaps {
        distance.min(0)
    } else {
        distance.max(1)
    }
}

impl Solid<'_> {
    /// The point of its surface that these nearest parts, with their normal, lead to.
    pub fn surface_point(&self, nearest: &Nearest, normal: Normal) -> Point {
        rounded(add(
            nearest.fine_point(self.points),
            widen(normal).map(|c| (c * self.radius) >> 14),
        ))
    }

    /// The distance alone, where the cores are apart.
    pub fn distance(&self, shape: &Round, nearest: &Nearest, normal: Normal) -> i64 {
        let reach = shape.radius + self.radius;
        signed_distance(
            nearest.fine_distance(normal) - (reach << 16),
            nearest.is_within(reach),
        )
    }

    #[inline(never)]
    pub fn touch(&self, shape: &Round) -> Touch {
        let nearest = Nearest::of(shape.core(), self.points);
        let Some(normal) = nearest.normal() else {
            return self.deep_touch(shape);
        };
        Touch {
            distance: self.distance(shape, &nearest, normal),
            normal,
            point: self.surface_point(&nearest, normal),
        }
    }

    /// With the cores crossing, the shortest way out is at right angles to a face of their
    /// difference, and each such face has two of their edges.
    #[cold]
    fn deep_touch(&self, shape: &Round) -> Touch {
        let points = self.points;
        let own = sub(shape.ends[1], shape.ends[0]);
        let edges: [Point; 4] = match *points {
            [a, b] => [sub(b, a), own, [0; 3], [0; 3]],
            [a, b, c] => [sub(b, a), sub(c, a), sub(c, b), own],
            [_] => [own, [0; 3], [0; 3], [0; 3]],
            _ => [[0, 0, 1], [1, 0, 0], [0, 1, 0], own],
        };
        let crossed = |(i, j): (usize, usize)| direction(cross(edges[i], edges[j]));
        let axes = [(0, 1), (0, 2), (1, 2), (0, 3), (1, 3), (2, 3)]
            .into_iter()
            .filter_map(crossed);
        let depth = |normal: Normal| {
            let heights = |point: &Point| dot::<i128>(widen(normal), *point);
            let highest = points.iter().map(heights).fold(i128::MIN, i128::max);
            ((highest - heights(&shape.ends[0]).min(heights(&shape.ends[1]))) >> 14) as i64
        };
        let ways = axes
            .flat_map(|axis| [axis, opposite(axis)])
            .map(|normal| (depth(normal), normal));
        let (fine_depth, normal) = ways
            .min_by_key(|&(depth, _)| depth)
            .unwrap_or_else(|| (0, across(&edges)));
        // Just outside, the nearest point is the one that was deepest.
        let outside = shape.moved(part(
            widen(normal),
            ((fine_depth >> 16) + 8).min(u32::MAX.into()),
        ));
        let nearest = Nearest::of(outside.core(), points);
        let reach = (shape.radius + self.radius) << 16;
        Touch {
            distance: signed_distance(-fine_depth - reach, true),
            normal,
            point: self.surface_point(&nearest, normal),
        }
    }
}

/// A normal at right angles to edges that all lie along one line. It is up, or else level.
fn across(edges: &[Point]) -> Normal {
    let [x, y, z] = edges
        .iter()
        .copied()
        .find(|&edge| edge != [0; 3])
        .unwrap_or_default();
    let level = if (x, z) == (0, 0) {
        [1, 0, 0]
    } else {
        [z, 0, -x]
    };
    direction(from_fn(|i| level[i].into()))
        .filter(|_| y != 0)
        .unwrap_or(UP)
}
