//! A quick proof, in 64 bits, that a ray's line passes a triangle by.
//!
//! Space is sheared so that the line runs along an axis, and is seen as the origin of a plane. It
//! misses if it is left of one edge and right of another.
//!
//! Error in raw units: a slope is off by 2^-28 over less than 2^34, and two products are cut, so a
//! coordinate is off by less than 66. A cross product of those, all at most s, is then off by less than
//! 4·66·s + 2·66², and the margin is 512·(s + 32).

use super::layout::Facet;
use crate::collision::point::Point;

pub struct Sight {
    /// The axis of the path's longest component, and the other two.
    depth: usize,
    across: [usize; 2],
    /// Of the line on those two, in Q28.
    slopes: [i64; 2],
    /// Where the line is seen, before it is moved to the origin.
    center: [i64; 2],
}

impl Sight {
    #[inline(always)]
    pub fn new(from: Point, path: Point) -> Self {
        let longer = |a: usize, b: usize| if path[b].abs() > path[a].abs() { b } else { a };
        let depth = longer(longer(0, 1), 2);
        let across = [usize::from(depth == 0), 2 - usize::from(depth == 2)];
        // A ray of no length lies on any line through it.
        let slopes = across.map(|axis| (path[axis] << 28).checked_div(path[depth]).unwrap_or(0));
        let center = |i: usize| from[across[i]] - ((from[depth] * slopes[i]) >> 28);
        Self {
            depth,
            across,
            slopes,
            center: [center(0), center(1)],
        }
    }

    #[inline(always)]
    pub fn surely_misses(&self, facet: Facet<'_>) -> bool {
        let seen = |corner: usize, i: usize| {
            let at = |axis: usize| i64::from(facet.0[3 * corner + (axis & 3)]);
            at(self.across[i]) - ((at(self.depth) * self.slopes[i]) >> 28) - self.center[i]
        };
        let (ax, bx, cx) = (seen(0, 0), seen(1, 0), seen(2, 0));
        let (ay, by, cy) = (seen(0, 1), seen(1, 1), seen(2, 1));
        let size = ax.abs() | ay.abs() | bx.abs() | by.abs() | cx.abs() | cy.abs();
        if size >> 30 != 0 {
            return false;
        }
        let (ab, bc, ca) = (ax * by - ay * bx, bx * cy - by * cx, cx * ay - cy * ax);
        ab.max(bc).max(ca).min(-ab.min(bc).min(ca)) > (size + 32) << 9
    }
}

#[cfg(test)]
mod tests {
    use core::array::from_fn;

    use super::*;
    use crate::Rng;
    use crate::collision::level::layout::FACET;
    use crate::collision::point::sub;

    /// Each ray goes exactly through the middle of an edge, from as far as a placed level's may start.
    #[test]
    fn no_ray_through_an_edge_is_said_to_miss() {
        let (mut rng, mut proved) = (Rng::from_seed(1), 0);
        for round in 0..20_000 {
            let mut draw = |bits: u32| -> Point {
                from_fn(|_| (i64::from(rng.next_u32() as i32) << 2) >> (33 - bits))
            };
            let (middle, path) = (draw(30), draw(33 - round % 4 * 10));
            let [half, other] = [0; 2].map(|_| draw(29 - round % 23));
            let mut words = [0; FACET];
            for axis in 0..3 {
                for (corner, offset) in [half[axis], -half[axis], other[axis]].iter().enumerate() {
                    words[3 * corner + axis] = (middle[axis] + offset) as i32;
                }
            }
            let misses = |point| Sight::new(sub(point, path), path).surely_misses(Facet(&words));
            assert!(!misses(middle), "{middle:?} {path:?} {words:?}");
            proved += usize::from(misses(sub(middle, other)));
        }
        assert!(proved > 15_000, "only {proved} clear misses were proved");
    }
}
