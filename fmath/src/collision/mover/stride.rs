//! A step as a row of strides, each short enough to follow the ground.

use core::array::from_fn;

use super::gait::{Gait, SKIN, is_ceiling};
use super::ground::Ground;
use super::probe::Bump;
use super::scene::{CACHED, Piece, Scene, World};
use super::settle::SHALLOWEST;
use super::slide::{Limits, Slid};
use super::{Body, Step, Surface, ride};
use crate::collision::level::search::around;
use crate::collision::point::{Point, UP, add, are_within, part, raw, sub, vector};
use crate::collision::sweep::Round;
use crate::kernel::products::is_unit;
use crate::kernel::sqrt::length;
use crate::{Fixed, UnitVec3};

/// The most strides in a step. Each is as long as the radius, or a quarter of a metre if that is
/// more, unless it takes longer ones to keep to this.
const STRIDES: i64 = 64;
const SHORTEST_STRIDE: i64 = 1 << 14;

/// How many parts a stride is taken in where it would lose the ground.
const PARTS: i64 = 4;

/// Ground this near under a body in the air is stood on.
const TOUCH_DOWN: i64 = 4 * SKIN;

/// A body during a stride.
pub struct Walker<'a> {
    pub gait: &'a Gait,
    pub scene: Scene<'a>,
    pub feet: Point,
    pub ground: Option<Ground>,
    pub report: &'a mut Step,
}

pub fn horizontal([x, _, z]: Point) -> Point {
    [x, 0, z]
}

/// A motion in parts that add up to it exactly.
fn shares(mut rest: Point, count: i64) -> impl Iterator<Item = Point> {
    (0..count).map(move |taken| {
        let share = if taken + 1 == count {
            rest
        } else {
            rest.map(|c| c / (count - taken))
        };
        rest = sub(rest, share);
        share
    })
}

/// What a body remembers of its ground. Its words may be anything.
fn ground_of(body: &Body, gait: &Gait, feet: Point) -> Option<Ground> {
    let normal = Some(body.ground_normal.raw())
        .filter(|&normal| is_unit(normal) && gait.is_walkable(normal));
    body.is_grounded().then(|| Ground {
        surface: Surface {
            normal: UnitVec3::from_raw(normal.unwrap_or(UP)),
            kind: body.ground_kind,
            ..Surface::NONE
        },
        level: feet[1]
            + body
                .ground_height
                .wide()
                .clamp(-TOUCH_DOWN, gait.radius + gait.step),
    })
}

/// The box that nearly every query of a stride keeps within.
fn reach_of(gait: &Gait, feet: Point, motion: Point, is_walking: bool) -> [Point; 2] {
    let distance = motion[0].abs() + motion[2].abs();
    let (aside, vertical) = (
        motion[0].abs().max(motion[2].abs()),
        if is_walking { 0 } else { motion[1] },
    );
    let up_and_down = (gait.step + gait.descent_over(distance)).max(SHALLOWEST);
    let [low, high] = around(&gait.shape.moved(feet), 4 * SKIN);
    [
        sub(low, [aside, up_and_down - vertical.min(0), aside]),
        add(high, [aside, up_and_down + vertical.max(0), aside]),
    ]
}

#[inline(never)]
pub fn step(gait: &Gait, world: &World<'_>, body: &mut Body, motion: Point) -> Step {
    let mut report = Step::NONE;
    let mut feet = ride::ride(gait, world, body);
    report.carried = vector(sub(feet, raw(body.position)));
    let is_jump = motion[1] > 0;
    let mut ground = ground_of(body, gait, feet).filter(|_| !is_jump);

    let longest = gait.radius.max(SHORTEST_STRIDE);
    let count = ((length(horizontal(motion)) + longest - 1) / longest).clamp(1, STRIDES);
    let mut cache = [Piece::default(); CACHED];
    for (index, share) in shares(motion, count).enumerate() {
        let scene = Scene::cached(
            world,
            reach_of(gait, feet, share, ground.is_some()),
            &mut cache,
        );
        let mut walker = Walker {
            gait,
            scene,
            feet,
            ground,
            report: &mut report,
        };
        if index == 0 && !walker.set_out(is_jump) {
            (ground, report.stuck) = (None, 1);
            break;
        }
        let start = walker.feet;
        walker.stride(share, is_jump);
        (feet, ground) = (walker.feet, walker.ground);
        if feet == start {
            break;
        }
    }

    *body = Body::at(vector(feet));
    if let Some(Ground { surface, level }) = ground {
        (body.ground_normal, body.ground_kind) = (surface.normal, surface.kind);
        body.ground_height = Fixed::from_raw((level - feet[1]) as i32);
        report.ground = surface;
    }
    report
}

impl Walker<'_> {
    #[inline(always)]
    pub fn shape(&self) -> Round {
        self.gait.shape.moved(self.feet)
    }

    /// The motion, cut where the capsule would leave the range of coordinates.
    pub fn within_world(&self, motion: Point) -> Point {
        from_fn(|axis| {
            let highest = i64::from(i32::MAX) - if axis == 1 { self.gait.height } else { 0 };
            motion[axis].clamp(
                i64::from(i32::MIN) - self.feet[axis],
                (highest - self.feet[axis]).max(0),
            )
        })
    }

    /// Moves in a straight line until something is in the way. A body that was clear stays clear.
    #[inline(never)]
    pub fn advance(&mut self, motion: Point) -> Option<(i64, Bump)> {
        let (motion, shape) = (self.within_world(motion), self.shape());
        if motion == [0; 3] {
            return None;
        }
        let Some((fraction, bump)) = self.scene.cast(&shape, motion) else {
            self.feet = add(self.feet, motion);
            return None;
        };
        // A rounded stop lies beside a slanted path, where something that the path missed may be.
        let is_on_path = motion.iter().filter(|&&c| c != 0).count() == 1;
        let is_clear = |&fraction: &i64| {
            let offset = part(motion, fraction);
            is_on_path || offset == [0; 3] || !self.scene.overlaps(&shape.moved(offset))
        };
        let fraction = [fraction, fraction - fraction / 16]
            .into_iter()
            .find(is_clear)
            .unwrap_or(0);
        self.feet = add(self.feet, part(motion, fraction));
        Some((fraction, bump))
    }

    /// Comes out of any overlap, or returns false.
    fn set_out(&mut self, is_jump: bool) -> bool {
        if self.scene.overlaps(&self.shape()) && !self.recover() {
            return false;
        }
        if self.ground.is_none() && !is_jump {
            self.touch_down();
        }
        true
    }

    /// Stands on the ground if that is right below.
    fn touch_down(&mut self) {
        let start = self.feet;
        let below = self.advance([0, -TOUCH_DOWN, 0]);
        self.ground = below.and_then(|(_, bump)| self.support(&bump, None, [0; 3]));
        if self.ground.is_none() {
            self.feet = start;
        }
    }

    /// A long stride that would lose the ground is taken in parts, which keep to steep stairs.
    fn stride(&mut self, motion: Point, is_jump: bool) {
        let (heading, before) = (horizontal(motion), (self.feet, self.ground, *self.report));
        if self.ground.is_none() || are_within([heading], 12) {
            return self.short_stride(motion, is_jump);
        }
        if !self.keep_to_ground(heading) {
            (self.feet, self.ground, *self.report) = before;
            for share in shares(motion, PARTS) {
                self.short_stride(share, is_jump);
            }
        }
    }

    #[inline(never)]
    fn short_stride(&mut self, mut motion: Point, is_jump: bool) {
        if self.ground.is_none() {
            let Some((fraction, bump)) = self.advance(motion) else {
                if !is_jump {
                    self.touch_down();
                }
                return;
            };
            motion = sub(motion, part(motion, fraction));
            if !is_jump && self.is_slope(&bump, None) {
                self.ground = Some(Ground::on_slope(&bump));
            }
        }
        let start = self.feet;
        if is_jump {
            self.walk(horizontal(motion), Limits::default(), false);
        } else if self.keep_to_ground(horizontal(motion)) {
            return;
        }
        // Height that the walk gained is not kept, unless the ground is what holds the body there.
        self.ground = None;
        let from = if is_jump {
            start[1]
        } else {
            start[1].min(self.feet[1])
        };
        let vertical = from + motion[1] - self.feet[1];
        if vertical > 0 {
            self.report.ceiling = self
                .rise(vertical)
                .map_or(self.report.ceiling, |bump| bump.surface());
        } else if is_jump {
            self.advance([0, vertical, 0]);
        } else {
            self.fall(vertical);
        }
    }

    /// Moves up, along whatever overhangs. Returns the ceiling, if one stops it.
    pub fn rise(&mut self, height: i64) -> Option<Bump> {
        match self.slide([0, height, 0], |_, bump| {
            is_ceiling(bump.normal).then_some(*bump)
        }) {
            Slid::Stopped(bump) | Slid::Wedged(bump) => Some(bump),
            Slid::Spent(_) => None,
        }
    }

    /// Moves down, along whatever is too steep to stand on.
    fn fall(&mut self, vertical: i64) {
        match self.slide([0, vertical, 0], |walker, bump| {
            walker.support(bump, None, [0; 3])
        }) {
            Slid::Stopped(ground) => self.ground = Some(ground),
            Slid::Wedged(bump) => self.ground = Some(Ground::perched(&bump, self.feet[1])),
            Slid::Spent(Some(bump)) => self.report.wall = bump.surface(),
            Slid::Spent(None) => self.touch_down(),
        }
    }
}
