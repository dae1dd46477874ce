//! The level and the obstacles as one set of pieces, each a triangle with a radius.
//!
//! A query sees exactly the pieces whose boxes overlap its own, whether from the cache or from the
//! tree, and breaks ties by their identity. So neither the tree nor the cache shows in a result.

use super::{Obstacles, Surface};
use crate::collision::frame::Frame;
use crate::collision::level::search::around;
use crate::collision::point::{Normal, Point, add, corners, extent, raw, sub};
use crate::collision::target::{AsTarget, Target, face_of};
use crate::collision::{Level, Obb};
use crate::kernel::products::widen;
use crate::kernel::round::saturate;
use crate::{FQuat, Transform};

/// How many pieces a stride keeps at hand. With more around it, each query walks the tree.
pub const CACHED: usize = 64;

/// The radius of a piece that was turned into the world. Its corners are rounded by up to 1 raw, and
/// the game's own query by up to 2 on its way into the frame.
const TURNED: i64 = 4;

/// The triangles of a box, as indices into its [`corners`].
const BOX: [[u8; 3]; 12] = [
    [0, 1, 3],
    [0, 3, 2],
    [4, 5, 7],
    [4, 7, 6],
    [0, 1, 5],
    [0, 5, 4],
    [2, 3, 7],
    [2, 7, 6],
    [0, 2, 6],
    [0, 6, 4],
    [1, 3, 7],
    [1, 7, 5],
];

/// What a piece is part of. The least wins a tie.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    pub kind: u32,
    pub index: u32,
    part: u32,
    pub tag: u32,
}

impl Identity {
    fn of(kind: u32, index: usize) -> Self {
        Self {
            kind,
            index: index as u32,
            part: 0,
            tag: 0,
        }
    }
}

/// The points within a radius of a triangle. A capsule's has collapsed.
#[derive(Clone, Copy, Default)]
pub struct Piece {
    corners: [[i32; 3]; 3],
    bounds: [[i32; 3]; 2],
    /// Zeros if it has no area.
    face: Normal,
    radius: i32,
    pub identity: Identity,
}

impl Piece {
    #[inline(always)]
    pub fn points(&self) -> [Point; 3] {
        self.corners.map(widen)
    }

    #[inline(always)]
    pub fn face(&self) -> Option<Normal> {
        (self.face[0] | self.face[1] | self.face[2] != 0).then_some(self.face)
    }

    #[inline(always)]
    pub fn radius(&self) -> i64 {
        self.radius.into()
    }

    #[inline(always)]
    pub fn bounds(&self) -> [Point; 2] {
        self.bounds.map(widen)
    }
}

#[inline(always)]
fn overlap([low, high]: [Point; 2], [other_low, other_high]: [Point; 2]) -> bool {
    let room = |axis: usize| (high[axis] - other_low[axis]) | (other_high[axis] - low[axis]);
    room(0) | room(1) | room(2) >= 0
}

#[inline(always)]
pub fn grown([low, high]: [Point; 2], by: i64) -> [Point; 2] {
    [sub(low, [by; 3]), add(high, [by; 3])]
}

/// Takes the pieces that overlap a box.
struct Sink<'a> {
    ends: [Point; 2],
    /// Returns whether it has seen enough.
    visit: &'a mut dyn FnMut(&Piece) -> bool,
    is_done: bool,
}

impl Sink<'_> {
    #[inline(always)]
    fn offer(
        &mut self,
        points: [Point; 3],
        radius: i64,
        face: impl FnOnce(&[Point; 3]) -> Option<Normal>,
        identity: Identity,
    ) -> bool {
        let bounds = grown(extent(&points), radius);
        if !self.is_done && overlap(bounds, self.ends) {
            self.is_done = (self.visit)(&Piece {
                corners: points.map(|point| point.map(saturate)),
                bounds: bounds.map(|end| end.map(saturate)),
                face: face(&points).unwrap_or_default(),
                radius: radius as i32,
                identity,
            });
        }
        self.is_done
    }

    #[inline(never)]
    fn offer_shape(&mut self, points: [Point; 3], radius: i64, identity: Identity) -> bool {
        self.offer(points, radius, face_of, identity)
    }

    fn offer_level(&mut self, level: &Level<&[i32]>, identity: impl Fn(u32, u32) -> Identity) {
        let Some(frame) = level.frame() else {
            level.search().any_near(self.ends, |facet| {
                let face = |_: &_| facet.normal();
                self.offer(
                    facet.points(),
                    0,
                    face,
                    identity(facet.index(), facet.tag()),
                )
            });
            return;
        };
        let own_ends = extent(&corners(self.ends).map(|corner| frame.point_in(corner)));
        // The frame's own rounding moves a far corner by up to 2^-29 of its distance.
        level
            .search()
            .any_near(grown(own_ends, 16 * TURNED), |facet| {
                let points = facet.points().map(|point| frame.point_out(point));
                self.offer_shape(points, TURNED, identity(facet.index(), facet.tag()))
            });
    }
}

/// What a body can meet.
#[derive(Clone, Copy)]
pub struct World<'a> {
    level: Option<&'a Level<&'a [i32]>>,
    pub obstacles: Obstacles<'a>,
    sees_moving_platforms: bool,
}

impl<'a> World<'a> {
    #[inline]
    pub fn new(level: Option<&'a Level<&'a [i32]>>, obstacles: Obstacles<'a>) -> Self {
        Self {
            level,
            obstacles,
            sees_moving_platforms: true,
        }
    }

    /// Without what may itself be under way in this tick: the capsules, and the platforms that move.
    pub fn at_rest(&self) -> Self {
        Self {
            obstacles: Obstacles {
                capsules: &[],
                ..self.obstacles
            },
            sees_moving_platforms: false,
            ..*self
        }
    }

    fn sees(&self, from: &Transform, to: &Transform) -> bool {
        self.sees_moving_platforms || from == to
    }

    /// Visits each box that may overlap `ends`.
    #[inline(never)]
    pub fn boxes(&self, ends: [Point; 2], visit: &mut dyn FnMut(&Target, Identity)) {
        for (index, aabb) in self.obstacles.aabbs.iter().enumerate() {
            if overlap(extent(&[raw(aabb.min), raw(aabb.max)]), ends) {
                visit(&aabb.target(), Identity::of(Surface::AABB, index));
            }
        }
        let mut turned = |obb: Obb, identity: Identity| {
            let (center, half) = (raw(obb.center), raw(obb.half_extents).map(|c| c.max(0)));
            if obb.rotation == FQuat::IDENTITY {
                let own = [sub(center, half), add(center, half)];
                if overlap(own, ends) {
                    visit(&Target::Box(own), identity);
                }
            } else if overlap(
                grown([center; 2], half.iter().sum::<i64>() + 4 * TURNED),
                ends,
            ) {
                visit(&obb.target(), identity);
            }
        };
        for (index, &obb) in self.obstacles.obbs.iter().enumerate() {
            turned(obb, Identity::of(Surface::OBB, index));
        }
        for (index, platform) in self.obstacles.platforms.iter().enumerate() {
            if self.sees(&platform.from, &platform.to) {
                turned(platform.obb(), Identity::of(Surface::PLATFORM, index));
            }
        }
    }

    /// Visits each piece that overlaps `ends`, until `visit` returns true.
    #[inline(never)]
    fn pieces(&self, ends: [Point; 2], visit: &mut dyn FnMut(&Piece) -> bool) -> bool {
        let mut sink = Sink {
            ends,
            visit,
            is_done: false,
        };
        if let Some(level) = self.level {
            sink.offer_level(level, |index, tag| Identity {
                kind: Surface::LEVEL,
                index,
                part: 0,
                tag,
            });
        }
        for (index, capsule) in self.obstacles.capsules.iter().enumerate() {
            let round = capsule.round();
            if Some(index) != self.obstacles.own_capsule && overlap(around(&round, 0), ends) {
                let [a, b] = round.ends;
                sink.offer_shape(
                    [a, b, b],
                    round.radius,
                    Identity::of(Surface::CAPSULE, index),
                );
            }
        }
        self.boxes(ends, &mut |target, identity| {
            let (points, radius) = match target {
                Target::Turned(frame, own) => (turned_corners(frame, *own), TURNED),
                Target::Box(own) => (corners(*own), 0),
                _ => return,
            };
            for (part, triangle) in (0..).zip(BOX) {
                let triangle = triangle.map(|corner| points[usize::from(corner)]);
                sink.offer_shape(triangle, radius, Identity { part, ..identity });
            }
        });
        for (index, platform) in self.obstacles.level_platforms.iter().enumerate() {
            if self.sees(&platform.from, &platform.to) {
                let whole = Identity::of(Surface::LEVEL_PLATFORM, index);
                sink.offer_level(&platform.level.placed(platform.to), |part, tag| Identity {
                    part,
                    tag,
                    ..whole
                });
            }
        }
        sink.is_done
    }
}

fn turned_corners(frame: &Frame, ends: [Point; 2]) -> [Point; 8] {
    corners(ends).map(|corner| frame.point_out(corner))
}

/// A world, and perhaps all its pieces in one box.
pub struct Scene<'a> {
    pub world: &'a World<'a>,
    cached: Option<([Point; 2], &'a [Piece])>,
}

impl<'a> Scene<'a> {
    pub fn uncached(world: &'a World<'a>) -> Self {
        Self {
            world,
            cached: None,
        }
    }

    pub fn cached(world: &'a World<'a>, ends: [Point; 2], cache: &'a mut [Piece; CACHED]) -> Self {
        let mut count = 0;
        let overflows = world.pieces(ends, &mut |piece| {
            count += 1;
            cache
                .get_mut(count - 1)
                .map(|slot| *slot = *piece)
                .is_none()
        });
        Self {
            world,
            cached: (!overflows).then(|| (ends, &cache[..count])),
        }
    }

    /// The cached pieces, if they include all that overlap `ends`.
    #[inline(always)]
    fn cache_for(&self, ends: [Point; 2]) -> Option<&'a [Piece]> {
        let ([low, high], pieces) = self.cached?;
        (0..3)
            .all(|i| low[i] <= ends[0][i] && ends[1][i] <= high[i])
            .then_some(pieces)
    }

    /// Visits each piece that overlaps `ends`, in any order, until `visit` returns true.
    #[inline(always)]
    pub fn any_near(&self, ends: [Point; 2], visit: &mut dyn FnMut(&Piece) -> bool) -> bool {
        match self.cache_for(ends) {
            Some(pieces) => pieces
                .iter()
                .any(|piece| overlap(piece.bounds(), ends) && visit(piece)),
            None => self.world.pieces(ends, visit),
        }
    }

    #[inline(always)]
    pub fn each_near(&self, ends: [Point; 2], mut visit: impl FnMut(&Piece)) {
        self.any_near(ends, &mut |piece| {
            visit(piece);
            false
        });
    }

    /// The same, where `visit` is told whether a piece may wait, and returns whether it does. It then
    /// gets that piece again after the others.
    #[inline(always)]
    pub fn each_near_twice(&self, ends: [Point; 2], visit: &mut dyn FnMut(&Piece, bool) -> bool) {
        let Some(pieces) = self.cache_for(ends) else {
            self.world.pieces(ends, &mut |piece| visit(piece, false));
            return;
        };
        let mut waiting = 0_u64;
        for (index, piece) in pieces.iter().enumerate() {
            waiting |= u64::from(overlap(piece.bounds(), ends) && visit(piece, true)) << index;
        }
        while waiting != 0 {
            visit(&pieces[waiting.trailing_zeros() as usize], false);
            waiting &= waiting - 1;
        }
    }
}
