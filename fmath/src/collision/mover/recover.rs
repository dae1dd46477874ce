//! Coming out of an overlap.

use super::Surface;
use super::gait::SKIN;
use super::probe::touches;
use super::scene::Identity;
use super::stride::Walker;
use crate::collision::contact::{Solid, Touch};
use crate::collision::level::search::around;
use crate::collision::point::{Point, add, dot, extent, part};
use crate::collision::ray;
use crate::collision::sweep::Round;
use crate::kernel::products::widen;
use crate::kernel::sqrt::length;

/// How often the body is pushed out of whatever it is deepest in.
const PUSHES: usize = 8;

/// Where pushes fail, it tries these directions, in Q8, at [`DISTANCES`] that double up to its height.
const WAYS: [[i16; 3]; 14] = [
    [0, 256, 0],
    [256, 0, 0],
    [-256, 0, 0],
    [0, 0, 256],
    [0, 0, -256],
    [181, 0, 181],
    [-181, 0, 181],
    [181, 0, -181],
    [-181, 0, -181],
    [181, 181, 0],
    [-181, 181, 0],
    [0, 181, 181],
    [0, 181, -181],
    [0, -256, 0],
];
const DISTANCES: u32 = 6;

impl Walker<'_> {
    /// The deepest overlap. A box counts as a solid, so that its inside has a way out.
    fn deepest(&self, shape: &Round) -> Option<Touch> {
        let mut deepest: Option<(Touch, Identity)> = None;
        let mut offer = |touch: Touch, identity: Identity| {
            if deepest.is_none_or(|(most, of)| (touch.distance, identity) < (most.distance, of)) {
                deepest = Some((touch, identity));
            }
        };
        self.scene
            .world
            .boxes(around(shape, 0), &mut |target, identity| {
                if target.overlaps(&Round {
                    radius: 0,
                    ..*shape
                }) {
                    let touch = target.touch(shape);
                    offer(
                        Touch {
                            distance: touch.distance - SKIN,
                            ..touch
                        },
                        identity,
                    );
                }
            });
        self.scene.each_near(around(shape, 0), |piece| {
            if touches(piece, shape) {
                offer(
                    Solid {
                        points: &piece.points(),
                        radius: piece.radius(),
                    }
                    .touch(shape),
                    piece.identity,
                );
            }
        });
        deepest.map(|(touch, _)| touch)
    }

    /// Whether one of the capsule's centres can go that way without crossing a level. Otherwise the
    /// way out would be a way through.
    fn is_open(&self, way: Point) -> bool {
        self.shape().ends.into_iter().any(|from| {
            !self
                .scene
                .any_near(extent(&[from, add(from, way)]), &mut |piece| {
                    matches!(
                        piece.identity.kind,
                        Surface::LEVEL | Surface::LEVEL_PLATFORM
                    ) && ray::to_triangle(from, way, &piece.points()).is_some_and(|share| share > 0)
                })
        })
    }

    fn is_way_out(&self, way: Point) -> bool {
        self.within_world(way) == way
            && !self.scene.overlaps(&self.shape().moved(way))
            && self.is_open(way)
    }

    fn way_by_pushes(&self) -> Option<Point> {
        let (mut way, farthest) = ([0; 3], self.gait.height + 4 * SKIN);
        for push in 0..PUSHES {
            let Some(touch) = self.deepest(&self.shape().moved(way)) else {
                break;
            };
            // The later pushes leave less skin, for a gap that is only just wide enough.
            let skin = if push < PUSHES / 2 { SKIN } else { 2 };
            way = add(
                way,
                part(
                    widen(touch.normal),
                    (skin - touch.distance).min(2 * farthest),
                ),
            );
            if dot::<i64>(way, way) > farthest * farthest {
                return None;
            }
        }
        self.is_way_out(way).then_some(way)
    }

    /// The shortest of the ways that it tries, up to one of `farthest`.
    fn way_by_search(&self, farthest: i64) -> Option<Point> {
        let distances = (0..DISTANCES)
            .rev()
            .map(|halvings| (self.gait.height >> halvings) + SKIN);
        distances
            .take_while(|&distance| distance <= farthest)
            .find_map(|distance| {
                let ways = WAYS
                    .iter()
                    .map(|way| way.map(|c| i64::from(c) * distance / 256));
                let shortened = ways.filter(|&way| self.is_way_out(way)).map(|way| {
                    let back = way.map(|c| -c);
                    let stop = self.scene.cast(&self.shape().moved(way), back);
                    let nearer = stop.map(|(fraction, _)| add(way, part(back, fraction)));
                    nearer
                        .filter(|&nearer| self.is_way_out(nearer))
                        .unwrap_or(way)
                });
                shortened.min_by_key(|&way| dot::<i64>(way, way))
            })
    }

    /// Moves to a clear place at most its own height away, or returns false.
    #[cold]
    #[inline(never)]
    pub fn recover(&mut self) -> bool {
        let pushed = self.way_by_pushes();
        let farthest = pushed.map_or(i64::MAX, length);
        let Some(way) = self.way_by_search(farthest).or(pushed) else {
            return false;
        };
        self.feet = add(self.feet, way);
        if let Some(ground) = &mut self.ground {
            ground.level += way[1];
        }
        true
    }
}
