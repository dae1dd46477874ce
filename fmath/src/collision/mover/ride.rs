//! What moving platforms do to a body before it moves itself: one carries it, and any may push it.

use super::gait::{Gait, SKIN};
use super::scene::{Scene, World};
use super::stride::Walker;
use super::{Body, LevelPlatform, Obstacles, Platform, Step, Surface};
use crate::Transform;
use crate::collision::frame::Frame;
use crate::collision::point::{ONE, Point, UP, add, are_within, height, part, raw, sub};
use crate::kernel::products::widen;

/// A platform that moves in this tick: the kind of its surface, and itself alone as it was and as it is.
struct Moving<'a> {
    kind: u32,
    poses: [Transform; 2],
    alone: [Obstacles<'a>; 2],
}

fn each_moving(obstacles: &Obstacles<'_>, visit: &mut dyn FnMut(&Moving<'_>)) {
    for now in obstacles
        .platforms
        .iter()
        .filter(|platform| platform.from != platform.to)
    {
        let both = [
            [Platform {
                to: now.from,
                ..*now
            }],
            [*now],
        ];
        let alone = both.each_ref().map(|platforms| Obstacles {
            platforms,
            ..Obstacles::NONE
        });
        visit(&Moving {
            kind: Surface::PLATFORM,
            poses: [now.from, now.to],
            alone,
        });
    }
    for now in obstacles
        .level_platforms
        .iter()
        .filter(|platform| platform.from != platform.to)
    {
        let both = [
            [LevelPlatform {
                to: now.from,
                ..*now
            }],
            [*now],
        ];
        let alone = both.each_ref().map(|level_platforms| Obstacles {
            level_platforms,
            ..Obstacles::NONE
        });
        visit(&Moving {
            kind: Surface::LEVEL_PLATFORM,
            poses: [now.from, now.to],
            alone,
        });
    }
}

impl Moving<'_> {
    /// How far a point that is fixed to it goes. `None` beyond 16 km, which is no ride.
    fn shift_of(&self, point: Point) -> Option<Point> {
        let [from, to] = self.poses;
        let shift = if from.rotation == to.rotation {
            sub(raw(to.position), raw(from.position))
        } else {
            let own = Frame::new(from.position, from.rotation).point_in(point);
            sub(Frame::new(to.position, to.rotation).point_out(own), point)
        };
        are_within([shift], 30).then_some(shift)
    }

    /// Whether the body stood on it. One that is new, or has just landed, does not know that itself.
    fn bore(&self, gait: &Gait, body: &Body) -> bool {
        if body.is_grounded() && body.ground_kind != self.kind {
            return false;
        }
        let world = World::new(None, self.alone[0]);
        // Lowered a little, the foot is nearer to the floor than to any wall.
        let center = add(raw(body.position), [0, gait.radius - 2 * SKIN, 0]);
        let nearest = Scene::uncached(&world).nearest(center, gait.radius + 2 * SKIN, UP);
        nearest.is_some_and(|bump| {
            gait.is_walkable(bump.normal)
                || (body.is_grounded() && i64::from(bump.normal[1]) > ONE / 64)
        })
    }

    /// How far it pushes a body that stays where it is. Seen from the platform, that body moves
    /// backward, so a sweep finds the push however fast and thin the platform is.
    fn push_on(&self, gait: &Gait, start: Point, feet: Point) -> Option<Point> {
        let center = add(start, gait.shape.ends[0]);
        let fixed_to_it = add(start, self.shift_of(center)?);
        let (shape, motion) = (gait.shape.moved(fixed_to_it), sub(feet, fixed_to_it));
        let world = World::new(None, self.alone[1]);
        let scene = Scene::uncached(&world);
        let (fraction, bump) = scene.cast(&shape, motion)?;
        if scene.overlaps(&shape) {
            return None;
        }
        // Only the part along the normal: a platform does not drag what it brushes.
        let depth = -height(bump.normal, sub(motion, part(motion, fraction)));
        Some(part(widen(bump.normal), (depth + ONE - 1) >> 30))
    }
}

/// Where the platforms leave the feet. Only what is at rest holds the body back. If that leaves it in a
/// platform, the step comes out of that as out of any overlap.
#[inline]
pub fn ride(gait: &Gait, world: &World<'_>, body: &Body) -> Point {
    if world.obstacles.platforms.is_empty() && world.obstacles.level_platforms.is_empty() {
        raw(body.position)
    } else {
        ride_platforms(gait, world, body)
    }
}

#[inline(never)]
fn ride_platforms(gait: &Gait, world: &World<'_>, body: &Body) -> Point {
    let (start, at_rest, mut unreported) = (raw(body.position), world.at_rest(), Step::NONE);
    let scene = Scene::uncached(&at_rest);
    let mut walker = Walker {
        gait,
        scene,
        feet: start,
        ground: None,
        report: &mut unreported,
    };
    let mut is_carried = false;
    each_moving(&world.obstacles, &mut |platform| {
        if !is_carried && platform.bore(gait, body) {
            is_carried = true;
            walker.shove(platform.shift_of(add(start, gait.shape.ends[0])));
        }
    });
    each_moving(&world.obstacles, &mut |platform| {
        walker.shove(platform.push_on(gait, start, walker.feet));
    });
    walker.feet
}

impl Walker<'_> {
    fn shove(&mut self, motion: Option<Point>) {
        if let Some(motion) = motion
            && (!self.scene.overlaps(&self.shape()) || self.recover())
        {
            self.slide(motion, |_, _| None::<()>);
        }
    }
}
