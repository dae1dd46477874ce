//! Ending a walk on the ground, and taking it back where it ends on something too steep.

use super::gait::SKIN;
use super::ground::{Ground, outward};
use super::probe::Bump;
use super::slide::{Limits, Slid};
use super::stride::{Walker, horizontal};
use crate::UnitVec3;
use crate::collision::point::{Point, are_within, height, sub};
use crate::kernel::sqrt::length;

/// How many times a walk is tried.
const TRIES: usize = 3;

/// The least depth to look for ground. It takes a slide of some length to find that a pit holds the body.
pub const SHALLOWEST: i64 = 1 << 14;

/// What was under a body at the end of a walk.
enum Under {
    Ground,
    /// Something steep, which the walk has passed over and gone up.
    Steep(Bump),
    Air,
}

impl Walker<'_> {
    /// Walks, and returns whether that ended on the ground.
    #[inline(never)]
    pub fn keep_to_ground(&mut self, heading: Point) -> bool {
        let (start, before) = (self.feet, self.ground);
        let level = before.map(|ground| ground.level);
        let (mut walls, mut may_step) = (Limits::default(), true);
        for _ in 0..TRIES {
            let walked = self.walk(heading, walls, may_step);
            let Some(reached) = walked.level else {
                return false;
            };
            let (end, lowest) = (self.feet, level.unwrap_or(reached).min(reached));
            match self.settle(start, [lowest, reached], heading) {
                Under::Ground => {
                    let has_slid = end != start && horizontal(self.feet) != horizontal(end);
                    if level.is_none() || !has_slid || self.has_progressed(start, heading) {
                        return true;
                    }
                    break;
                }
                Under::Steep(bump) => {
                    // The plane of the walk passed over it, so only an upright wall is in its way.
                    let normal = outward(bump.normal).unwrap_or(bump.normal);
                    walls.add(&Bump { normal, ..bump });
                    self.report.wall = bump.surface();
                }
                Under::Air if walked.has_stepped => may_step = false,
                Under::Air if walls.all().is_empty() => return false,
                Under::Air => break,
            }
            self.feet = start;
        }
        (self.feet, self.ground) = (start, before);
        level.is_some_and(|level| matches!(self.settle(start, [level; 2], [0; 3]), Under::Ground))
    }

    /// Lowers a body that has walked from `start` onto the ground, if that is at most a step below the
    /// lowest that it met. The last was at `reached`. If there is none, it stays where it is.
    #[inline(never)]
    fn settle(&mut self, start: Point, [lowest, reached]: [i64; 2], heading: Point) -> Under {
        let end = self.feet;
        let distance = length(horizontal(sub(end, start)));
        let descent = self.gait.descent_over(distance);
        let depth = (end[1] - start[1]).max(0) + (self.gait.step + descent).max(SHALLOWEST);
        let heading = if distance == 0 { [0; 3] } else { heading };
        let was_perched = self.ground.is_some_and(|ground| {
            ground.surface.normal == UnitVec3::UP && ground.level > start[1] + SKIN
        });
        let mut climbed = None;
        let slid = self.slide([0, -depth, 0], |walker, bump| {
            // A body that has not left its perch keeps it, whichever piece of the edge it meets now.
            let keeps_perch = distance == 0
                && was_perched
                && bump.normal[1] > 0
                && bump.point[1] <= reached + SKIN
                && are_within([sub(walker.feet, start)], 6);
            let ground = walker.support(bump, Some(reached), heading);
            let ground = ground.or_else(|| keeps_perch.then(|| Ground::perched(bump, reached)));
            if ground.is_none() && walker.feet[1] >= start[1] && height(bump.normal, heading) < 0 {
                climbed.get_or_insert(*bump);
            }
            ground
        });
        let ground = match slid {
            Slid::Stopped(ground) => Some(ground),
            Slid::Wedged(bump) => Some(Ground::perched(&bump, self.feet[1])),
            Slid::Spent(_) => None,
        };
        let moved = sub(self.feet, end);
        let is_near = |ground: &Ground| {
            let is_step_down = ground.level >= lowest - self.gait.step - descent;
            (is_step_down || self.feet[1] >= start[1] - descent)
                && moved[0].abs().max(moved[2].abs()) <= distance + 2 * SKIN
        };
        let Some(ground) = ground.filter(is_near) else {
            self.feet = end;
            return climbed.map_or(Under::Air, Under::Steep);
        };
        // A slide of a few raw units only trades the skin of one surface for that of another.
        if horizontal(moved) != [0; 3] && are_within([moved], 4) {
            self.feet = end;
        }
        self.ground = Some(ground);
        Under::Ground
    }
}
