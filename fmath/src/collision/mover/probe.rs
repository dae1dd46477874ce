//! The mover's three questions to a scene: what a sweep meets, what is nearest, and whether it overlaps.

use super::Surface;
use super::gait::SKIN;
use super::scene::{Piece, Scene, grown};
use crate::UnitVec3;
use crate::collision::contact::Solid;
use crate::collision::level::search::around;
use crate::collision::nearest::Nearest;
use crate::collision::point::{
    Normal, ONE, Point, add, are_within, cross, extent, height, part, sub, vector, volume,
};
use crate::collision::ray::facing;
use crate::collision::sweep::{Round, Stop, fraction_closing, fraction_to_plane, sweep};
use crate::kernel::products::widen;

/// A motion that would end nearer to a face than this meets it, so that a crawl cannot use up the skin.
const KEEP: i64 = 3 * ONE;

/// Where a shape lies against a piece.
#[derive(Clone, Copy)]
pub struct Bump {
    pub piece: Piece,
    pub point: Point,
    pub normal: Normal,
    /// In Q30 raw units.
    pub gap: i64,
    /// Whether it is on the flat of a triangle, and not on an edge or a corner.
    pub is_face: bool,
}

impl Bump {
    pub fn surface(&self) -> Surface {
        Surface {
            point: vector(self.point),
            normal: UnitVec3::from_raw(self.normal),
            kind: self.piece.identity.kind,
            index: self.piece.identity.index,
            tag: self.piece.identity.tag,
        }
    }
}

/// Where a sweep stops for one piece.
#[derive(Clone, Copy)]
struct Meeting {
    fraction: i64,
    normal: Normal,
    gap: i64,
    is_face: bool,
    place: Place,
}

/// What gives a meeting's point, which only the first needs.
#[derive(Clone, Copy)]
enum Place {
    /// It lies straight against this end of the shape.
    Opposite(Point),
    Nearest(Nearest),
}

#[inline(always)]
fn with_radius_of(piece: &Piece, shape: &Round) -> Round {
    Round {
        radius: shape.radius + piece.radius(),
        ..*shape
    }
}

fn surface_point(piece: &Piece, nearest: &Nearest, normal: Normal) -> Point {
    Solid {
        points: &piece.points(),
        radius: piece.radius(),
    }
    .surface_point(nearest, normal)
}

/// Whether a point lies over a triangle, seen along its normal. One that is far away does not.
#[inline(always)]
fn is_over(point: Point, points: &[Point; 3], face: Normal) -> bool {
    let spokes = points.map(|corner| sub(corner, point));
    are_within(spokes, 30)
        && (0..3).all(|i| volume(cross::<i64>(spokes[i], spokes[(i + 1) % 3]), widen(face)) >= 0)
}

/// Where a shape stops for a piece, unless that is beyond `limit`, on which it does not otherwise depend.
#[inline(always)]
fn meet(shape: &Round, motion: Point, piece: &Piece, mut limit: i64) -> Option<Meeting> {
    let (shape, points) = (with_radius_of(piece, shape), piece.points());
    let mut on_face = None;
    if let Some(face) = piece.face()
        && let Some((normal, gap)) = shape.side_of(face, &points)
    {
        let closing = -height(normal, motion);
        if closing <= 0 || gap - closing >= KEEP {
            return None;
        }
        let fraction = fraction_closing(gap - SKIN * ONE, closing);
        if fraction > limit {
            return None;
        }
        let offset = part(motion, fraction);
        let end = add(shape.ends[usize::from(normal[1] < 0)], offset);
        let gap_there = gap + height(normal, offset);
        let meeting = Meeting {
            fraction,
            normal,
            gap: gap_there,
            is_face: true,
            place: Place::Opposite(end),
        };
        if is_over(end, &points, face) {
            return Some(meeting);
        }
        let at_plane = fraction_to_plane(gap, closing);
        (on_face, limit) = (Some((at_plane, meeting)), limit.max(at_plane));
    }
    Some(match sweep(&shape, motion, &points, piece.face(), limit)? {
        Stop::Touching => Meeting {
            fraction: 0,
            normal: facing(None, motion),
            gap: 0,
            is_face: false,
            place: Place::Opposite(shape.ends[0]),
        },
        Stop::Clear(fraction, nearest, normal) => {
            let place = Place::Nearest(nearest);
            match on_face {
                Some((at_plane, meeting)) if (at_plane, meeting.normal) == (fraction, normal) => {
                    Meeting { place, ..meeting }
                }
                _ => {
                    let gap = shape.gap(normal, &points) + height(normal, part(motion, fraction));
                    Meeting {
                        fraction,
                        normal,
                        gap,
                        is_face: false,
                        place,
                    }
                }
            }
        }
    })
}

impl Scene<'_> {
    /// The first piece on the way, and the fraction that stops clear of it. A face comes before an
    /// edge, which at a seam is only the side of the same surface.
    #[inline(never)]
    pub fn cast(&self, shape: &Round, motion: Point) -> Option<(i64, Bump)> {
        let [low, high] = around(shape, SKIN);
        let ends = extent(&[low, high, add(low, motion), add(high, motion)]);
        let rank = |meeting: &Meeting, piece: &Piece| {
            (
                meeting.fraction,
                !meeting.is_face,
                meeting.gap,
                piece.identity,
            )
        };
        let mut first: Option<(Meeting, Piece)> = None;
        self.each_near(ends, |piece| {
            let limit = first.as_ref().map_or(ONE, |(meeting, _)| meeting.fraction);
            if let Some(meeting) = meet(shape, motion, piece, limit)
                && first
                    .as_ref()
                    .is_none_or(|(best, of)| rank(&meeting, piece) < rank(best, of))
            {
                first = Some((meeting, *piece));
            }
        });
        let (
            Meeting {
                fraction,
                normal,
                gap,
                is_face,
                place,
            },
            piece,
        ) = first?;
        let point = match place {
            Place::Opposite(end) => sub(
                end,
                part(widen(normal), shape.radius + ((gap + ONE / 2) >> 30)),
            ),
            Place::Nearest(nearest) => surface_point(&piece, &nearest, normal),
        };
        Some((
            fraction,
            Bump {
                piece,
                point,
                normal,
                gap,
                is_face,
            },
        ))
    }

    /// The piece that is nearest to a point, if it is less than `reach` away. One that passes through
    /// the point has the normal `through`.
    #[inline(never)]
    pub fn nearest(&self, center: Point, reach: i64, through: Normal) -> Option<Bump> {
        let mut best: Option<(i64, Piece, Nearest, Option<Normal>)> = None;
        self.each_near(grown([center; 2], reach), |piece| {
            let nearest = Nearest::of(&[center], &piece.points());
            let normal = nearest.normal();
            let gap =
                normal.map_or(0, |normal| nearest.fine_distance(normal)) - (piece.radius() << 16);
            if gap < reach << 16
                && best
                    .as_ref()
                    .is_none_or(|(least, of, ..)| (gap, piece.identity) < (*least, of.identity))
            {
                best = Some((gap, *piece, nearest, normal));
            }
        });
        best.map(|(gap, piece, nearest, normal)| Bump {
            piece,
            point: normal.map_or(center, |normal| surface_point(&piece, &nearest, normal)),
            normal: normal.unwrap_or(through),
            gap: gap << 14,
            is_face: false,
        })
    }

    /// Whether the shape touches a piece, or lies in a box.
    #[inline(never)]
    pub fn overlaps(&self, shape: &Round) -> bool {
        let mut is_inside = false;
        self.world.boxes([shape.ends[0]; 2], &mut |target, _| {
            is_inside |= target.overlaps(&Round::point(shape.ends[0]));
        });
        is_inside || self.any_near(around(shape, 0), &mut |piece| touches(piece, shape))
    }
}

#[inline(always)]
pub fn touches(piece: &Piece, shape: &Round) -> bool {
    let (shape, points) = (with_radius_of(piece, shape), piece.points());
    piece
        .face()
        .is_none_or(|face| shape.side_of(face, &points).is_none())
        && Nearest::of(shape.core(), &points).is_within(shape.radius)
}
