//! The horizontal part of a motion: along the ground, over steps, and along walls.
//!
//! It is steered in two dimensions, and its height comes from the plane that it follows. So a slope
//! costs no distance, and whatever is too steep acts as an upright wall, which cannot lift the body.

use super::gait::{SKIN, is_ceiling};
use super::slide::{Limit, Limits, PARALLEL, retreating};
use super::stride::Walker;
use crate::collision::point::{Normal, Point, UP, are_within, dot, height, opposite, part, sub};
use crate::kernel::normalize::normalize;
use crate::kernel::products::widen;

/// How many sweeps a walk may take, besides those that lift it.
const SWEEPS: usize = 8;

/// What a walk did.
pub struct Walked {
    /// The height of the ground that it last met, or else set out from.
    pub level: Option<i64>,
    pub has_stepped: bool,
}

/// The motion in a plane that has this horizontal part. Its height is rounded up, off the plane.
fn in_plane(plane: Normal, way: Point) -> Point {
    [
        way[0],
        -height(plane, way).div_euclid(plane[1].into()),
        way[2],
    ]
}

/// The nearest horizontal motion to `wish` that, in `plane`, leads into no wall. `None` in a corner.
fn steer(limits: &Limits, plane: Normal, wish: Point) -> Option<Point> {
    if limits.all().is_empty() {
        return Some(wish);
    }
    let (mut walls, plane) = ([Limit::default(); 3], widen(plane));
    for (wall, limit) in walls.iter_mut().zip(limits.all()) {
        let normal = widen(limit.normal);
        let across = |i: usize| (normal[i] * plane[1] - normal[1] * plane[i]) >> 30;
        *wall = Limit {
            normal: normalize([across(0), 0, across(2)])?,
            ..*limit
        };
    }
    let walls = &walls[..limits.all().len()];
    let mut opposing = walls
        .iter()
        .filter(|wall| height(wall.normal, wish) < 0)
        .peekable();
    if opposing.peek().is_none() {
        return Some(retreating(walls, wish.map(|c| c << 30), 1));
    }
    opposing.find_map(|wall| {
        let tangent = [wall.normal[2], 0, -wall.normal[0]];
        let along = height(tangent, wish);
        let way = widen(tangent).map(|c| c * along.signum());
        // The length keeps 8 bits below the raw unit, so that the slide is rounded only once.
        let length = along.abs() >> 22;
        (length >= 128
            && walls
                .iter()
                .all(|other| height(other.normal, way) >> 30 >= -PARALLEL))
        .then(|| retreating(walls, way.map(|c| ((c >> 4) * length) >> 4), 1))
    })
}

impl Walker<'_> {
    /// Whether the body has come any way along `heading` from `start`. A walk that has not is undone,
    /// so under a steady push no position can come round again.
    pub fn has_progressed(&self, start: Point, heading: Point) -> bool {
        dot::<i64>(sub(self.feet, start), heading) > 0
    }

    /// Walks along `heading`, and along the `walls` that are already known.
    #[inline(never)]
    pub fn walk(&mut self, heading: Point, mut walls: Limits, may_step: bool) -> Walked {
        let (start, start_level) = (self.feet, self.ground.map(|ground| ground.level));
        let mut plane = self.ground.map_or(UP, |ground| ground.surface.normal.raw());
        let mut walked = Walked {
            level: start_level,
            has_stepped: false,
        };
        let mut wish = heading;
        let (mut has_ducked, mut is_cornered) = (false, false);
        for _ in 0..SWEEPS {
            let Some(way) = steer(&walls, plane, wish) else {
                is_cornered = true;
                break;
            };
            let Some((fraction, bump)) = self.advance(in_plane(plane, way)) else {
                break;
            };
            wish = sub(wish, part(wish, fraction));
            if self.is_slope(&bump, walked.level) {
                (plane, walked.level) = (bump.normal, Some(bump.point[1]));
            } else if may_step
                && let Some(top) = self.step_top(&bump, walked.level)
                && self.lift_to(top + SKIN)
            {
                (plane, walked) = (
                    UP,
                    Walked {
                        level: Some(top),
                        has_stepped: true,
                    },
                );
            } else if is_ceiling(bump.normal) && !has_ducked {
                // There may be room below: in the air, or beyond the top of a ramp.
                (plane, has_ducked) = (opposite(bump.normal), true);
                self.report.ceiling = bump.surface();
            } else {
                walls.add(&bump);
                self.report.wall = bump.surface();
            }
        }
        let is_creeping = is_cornered && are_within([sub(self.feet, start)], 4);
        if !walls.all().is_empty() && (is_creeping || !self.has_progressed(start, heading)) {
            self.feet = start;
            return Walked {
                level: start_level,
                has_stepped: false,
            };
        }
        walked
    }

    /// Raises the feet toward a height, and says whether they rose at all.
    fn lift_to(&mut self, level: i64) -> bool {
        let start = self.feet[1];
        if level > start {
            self.rise(level - start);
        }
        self.feet[1] > start
    }
}
