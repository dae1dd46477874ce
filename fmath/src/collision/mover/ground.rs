//! What a body can stand on, and what it can step onto.
//!
//! A round foot meets a low step at a steep angle, just as it meets a steep slope. What tells them
//! apart is the crest: the place where the steepness ends. A step has one, at most `step_height`
//! above the ground. The body can rest anywhere on its way over that, so speed does not matter.

use core::array::from_fn;

use super::Surface;
use super::gait::{SKIN, STEP_SLACK};
use super::probe::Bump;
use super::scene::Piece;
use super::stride::Walker;
use crate::UnitVec3;
use crate::collision::big::product;
use crate::collision::point::{Normal, ONE, Point, add, extent, height, part, sub};
use crate::kernel::normalize::normalize;
use crate::kernel::products::widen;

/// How many pieces a riser may have from where it is met to its crest.
const RISER_PIECES: usize = 8;

/// The least depth of a tread: 4.7 cm.
const TREAD: i64 = 3072;

/// What a body stands on.
#[derive(Clone, Copy)]
pub struct Ground {
    /// Its normal is that of the plane in which a walk sets out.
    pub surface: Surface,
    /// The height from which the next step is measured.
    pub level: i64,
}

impl Ground {
    pub fn on_slope(bump: &Bump) -> Self {
        Self {
            surface: bump.surface(),
            level: bump.point[1],
        }
    }

    /// On something steep that holds the body all the same.
    pub fn perched(bump: &Bump, level: i64) -> Self {
        Self {
            surface: Surface {
                normal: UnitVec3::UP,
                ..bump.surface()
            },
            level,
        }
    }
}

/// The horizontal direction of a normal.
pub fn outward(normal: Normal) -> Option<Normal> {
    normalize([normal[0].into(), 0, normal[2].into()])
}

/// The highest point of a piece in the upright plane through a bump and along its normal.
fn top_of_slice(bump: &Bump) -> Point {
    let radius = bump.piece.radius();
    let from = sub(bump.point, part(widen(bump.normal), radius));
    let mut top = from;
    if let Some([x, _, z]) = outward(bump.normal) {
        let points = bump.piece.points();
        let aside = points.map(|point| (height([z, 0, -x], sub(point, from)) + ONE / 2) >> 30);
        for (a, b) in [(0, 1), (1, 2), (2, 0)] {
            // The bump's point was rounded, so the plane may pass just beside an upright edge.
            let crossing = if aside[a].abs() <= 2 {
                points[a]
            } else if (aside[a] < 0) != (aside[b] < 0) {
                let share = (aside[a].abs() << 29) / (aside[a] - aside[b]).abs();
                add(points[a], part(sub(points[b], points[a]), 2 * share))
            } else {
                continue;
            };
            if crossing[1] > top[1] {
                top = crossing;
            }
        }
    }
    add(top, [0, radius, 0])
}

/// Whether a piece lies straight over or under a point.
fn covers(piece: &Piece, point: Point) -> bool {
    let spokes = piece.points().map(|corner| sub(corner, point));
    let turns: [i128; 3] = from_fn(|i| {
        let (a, b) = (spokes[i], spokes[(i + 1) % 3]);
        product(a[0], b[2]) - product(a[2], b[0])
    });
    turns.iter().all(|&turn| turn >= 0) || turns.iter().all(|&turn| turn <= 0)
}

/// The height of a piece's plane at a point's place. Its `face` is not upright.
fn plane_height(piece: &Piece, face: Normal, point: Point) -> i64 {
    point[1] + height(face, sub(piece.points()[0], point)) / i64::from(face[1]) + piece.radius()
}

impl Walker<'_> {
    /// The height at which the steepness at a bump ends, if that is near and at most `highest`.
    ///
    /// It ends at a point if whatever is nearest to a spot just above can be walked to from there. So a
    /// tread must be as deep as that spot is high, and the top of a box with another on it is none.
    #[inline(never)]
    fn crest(&self, bump: &Bump, highest: i64) -> Option<i64> {
        let farthest = self.gait.radius.max(self.gait.step);
        let mut on = *bump;
        for _ in 0..RISER_PIECES {
            if on.point[1] > highest || i64::from(on.normal[1]) < -ONE / 64 {
                return None;
            }
            let is_tread = |face: Normal| self.gait.is_walkable(face.map(i32::abs));
            let top = if on.piece.face().is_some_and(is_tread) {
                on.point
            } else {
                top_of_slice(&on)
            };
            let [x, _, z] = sub(top, bump.point);
            if top[1] > highest || x.abs().max(z.abs()) > farthest {
                return None;
            }
            let leads_on = |next: &Bump| {
                !self.gait.is_walkable(next.normal) || self.gait.is_steep(sub(next.point, top))
            };
            match self
                .scene
                .nearest(add(top, [0, TREAD, 0]), TREAD + SKIN, on.normal)
                .filter(leads_on)
            {
                Some(next) => on = next,
                None => return Some(top[1]),
            }
        }
        None
    }

    /// Whether walkable ground lies before a bump, at most a step below `top`. It looks straight down
    /// in three places, from the foot of the riser to under the body.
    #[inline(never)]
    fn has_footing(&self, bump: &Bump, top: i64) -> bool {
        let [x, _, z] = sub(self.feet, bump.point);
        let near = part(widen(outward(bump.normal).unwrap_or_default()), 2 * SKIN);
        let spots = [near, [x / 2, 0, z / 2], [x, 0, z]].map(|offset| add(bump.point, offset));
        let (lowest, highest) = (top - self.gait.step, bump.point[1] + STEP_SLACK);
        let mut ends = extent(&spots);
        (ends[0][1], ends[1][1]) = (lowest - self.gait.descent_over(2 * SKIN), highest);
        // For each spot: the height of the first face under it, and whether that one serves.
        let mut found = [(i64::MIN, false); 3];
        self.scene.each_near(ends, |piece| {
            let Some(face) = piece
                .face()
                .filter(|face| i64::from(face[1].abs()) > ONE / 1024)
            else {
                return;
            };
            for (i, &spot) in spots
                .iter()
                .enumerate()
                .filter(|&(_, &spot)| covers(piece, spot))
            {
                let level = plane_height(piece, face, spot);
                let at_riser = if i == 0 {
                    plane_height(piece, face, bump.point)
                } else {
                    level
                };
                if level <= highest {
                    let serves = at_riser >= lowest && self.gait.is_walkable(face.map(i32::abs));
                    found[i] = found[i].max((level, serves));
                }
            }
        });
        found.iter().any(|&(_, serves)| serves)
    }

    /// Whether a walk from ground at `level` goes on along a bump. A round foot also meets a ledge at
    /// a walkable angle, if that is low enough, so an edge must be no higher than a step.
    #[inline]
    pub fn is_slope(&self, bump: &Bump, level: Option<i64>) -> bool {
        self.gait.is_walkable(bump.normal)
            && (bump.is_face
                || bump.point[1] <= level.unwrap_or(self.feet[1]) + self.gait.step
                || self.has_footing(bump, bump.point[1]))
    }

    /// The height of the step that a bump is part of, if it is one: for a body on ground at `level`,
    /// or else for any.
    pub fn step_top(&self, bump: &Bump, level: Option<i64>) -> Option<i64> {
        let reach = level.map_or(i64::MIN, |level| level + self.gait.step);
        let top = self.crest(
            bump,
            reach.max(self.feet[1] + self.gait.radius + self.gait.step),
        )?;
        (top <= reach || self.has_footing(bump, top)).then_some(top)
    }

    /// The ground that a descending body finds at a bump. It came from `level`, along `heading`.
    ///
    /// A body that is leaving a steep edge stays on it only if that is a step, so it drops off a cliff.
    pub fn support(&self, bump: &Bump, level: Option<i64>, heading: Point) -> Option<Ground> {
        if self.gait.is_walkable(bump.normal) {
            return Some(Ground::on_slope(bump));
        }
        let level = level.filter(|_| height(bump.normal, heading) <= 0);
        (bump.normal[1] > 0)
            .then(|| self.step_top(bump, level))?
            .map(|top| Ground::perched(bump, top))
    }
}
