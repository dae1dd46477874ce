//! What each kind of shape answers to a round shape and to a ray.

use super::big::{Big, product};
use super::contact::{Solid, Touch, signed_distance};
use super::frame::Frame;
use super::nearest::Nearest;
use super::point::{
    Normal, ONE, Point, UP, add, corners, cross, direction, dot, extent, height, part, raw,
    rounded, sub,
};
use super::ray::{self, facing};
use super::sweep::{Round, Stop, fraction_to_plane, not_along, sweep};
use crate::kernel::normalize::keep_unit;
use crate::kernel::products::widen;

/// A hit, in raw coordinates.
#[derive(Clone, Copy)]
pub struct Impact {
    pub fraction: i64,
    pub point: Point,
    pub normal: Normal,
}

impl Impact {
    /// For a query that starts in contact.
    fn at_start(touch: Touch, motion: Point) -> Self {
        Self {
            fraction: 0,
            point: touch.point,
            normal: facing(Some(touch.normal), motion),
        }
    }

    pub fn of_ray(from: Point, path: Point, share: i64, normal: Normal) -> Self {
        Self {
            fraction: ray::fraction_of(share),
            point: ray::point_at(from, path, share),
            normal,
        }
    }
}

/// A shape as the queries see it.
#[derive(Clone, Copy)]
pub enum Target {
    Round(Round),
    Triangle([Point; 3]),
    /// Its least and its greatest corner.
    Box([Point; 2]),
    /// The same, in a space of its own.
    Turned(Frame, [Point; 2]),
    /// A point on it, and a normal of any length.
    Plane(Point, Normal),
}

/// A triangle's normal, toward the side from which it runs clockwise. `None` if it has no area.
#[inline]
pub fn face_of([a, b, c]: &[Point; 3]) -> Option<Normal> {
    direction(cross(sub(*b, *a), sub(*c, *a)))
}

/// Whether the boxes around the two are more than `reach` apart on some axis.
#[inline(always)]
fn are_far_apart(shape: &[Point], hull: &[Point], reach: i64) -> bool {
    let ([low, high], [other_low, other_high]) = (extent(shape), extent(hull));
    (0..3).any(|axis| (low[axis] - other_high[axis]).max(other_low[axis] - high[axis]) > reach)
}

/// Whether two hulls are at most `reach` apart.
#[inline]
pub fn hulls_touch(shape: &[Point], hull: &[Point], reach: i64) -> bool {
    !are_far_apart(shape, hull, reach) && Nearest::of(shape, hull).is_within(reach)
}

impl Solid<'_> {
    /// The hit that a sweep's stop stands for.
    pub fn impact(&self, shape: &Round, motion: Point, stop: &Stop) -> Impact {
        match *stop {
            Stop::Touching => Impact::at_start(self.touch(shape), motion),
            Stop::Clear(fraction, ref nearest, normal) => Impact {
                fraction,
                point: self.surface_point(nearest, normal),
                normal: not_along(normal, motion),
            },
        }
    }
}

/// How far the shape's lowest end lies above a plane, in Q30 raw units, and which end that is.
fn over_plane(shape: &Round, origin: Point, normal: Normal) -> (i128, Point) {
    let [a, b] = shape
        .ends
        .map(|end| (dot::<i128>(widen(normal), sub(end, origin)), end));
    if b.0 < a.0 { b } else { a }
}

/// A plane's normal as a valid one, which a valid one already is.
fn unit_normal(normal: Normal) -> Normal {
    keep_unit(widen(normal), UP)
}

impl Target {
    /// Calls `query` with it as a solid, in its own space. A plane is none, and is answered apart.
    #[inline(always)]
    fn as_solid<T>(&self, query: impl FnOnce(Solid<'_>) -> T) -> T {
        let of_box;
        let (points, radius) = match self {
            Self::Round(round) => (round.core(), round.radius),
            Self::Triangle(points) => (&points[..], 0),
            Self::Box(ends) | Self::Turned(_, ends) => {
                of_box = corners(*ends);
                (&of_box[..], 0)
            }
            Self::Plane(origin, _) => (core::slice::from_ref(origin), 0),
        };
        query(Solid { points, radius })
    }

    #[inline]
    pub fn overlaps(&self, shape: &Round) -> bool {
        match *self {
            Self::Turned(ref frame, ends) => Self::Box(ends).overlaps(&frame.round_in(shape)),
            Self::Plane(origin, normal) => {
                let (lowest, _) = over_plane(shape, origin, normal);
                let reach = Big::product(
                    product(shape.radius, shape.radius),
                    dot(widen(normal), widen(normal)),
                );
                lowest <= 0 || Big::product(lowest, lowest) <= reach
            }
            Self::Box(ref ends) if are_far_apart(&shape.ends, ends, shape.radius) => false,
            _ => self.as_solid(|solid| {
                hulls_touch(shape.core(), solid.points, shape.radius + solid.radius)
            }),
        }
    }

    /// Whether it overlaps a box. Its corners are rounded into that box's frame, or else the box's into its own.
    pub fn overlaps_box(&self, ends: [Point; 2], frame: Option<&Frame>) -> bool {
        match (self, frame) {
            (Self::Box(own), None) => !are_far_apart(own, &ends, 0),
            (Self::Turned(own_frame, own), None) => {
                Self::Box(ends).overlaps_box(*own, Some(own_frame))
            }
            _ => self.as_solid(|solid| {
                let mut points = [[0; 3]; 8];
                for (moved, &point) in points.iter_mut().zip(solid.points) {
                    let point = if let Self::Turned(own, _) = self {
                        own.point_out(point)
                    } else {
                        point
                    };
                    *moved = frame.map_or(point, |frame| frame.point_in(point));
                }
                hulls_touch(&points[..solid.points.len()], &corners(ends), 0)
            }),
        }
    }

    #[inline(never)]
    pub fn touch(&self, shape: &Round) -> Touch {
        match *self {
            Self::Turned(ref frame, ends) => {
                frame.touch_out(Self::Box(ends).touch(&frame.round_in(shape)))
            }
            Self::Plane(origin, normal) => {
                let normal = unit_normal(normal);
                let (lowest, end) = over_plane(shape, origin, normal);
                // A valid normal's square is up to 2^-28 off, which far away is more than a raw unit.
                let scaled = (lowest >> 14) as i64;
                let excess =
                    (product(scaled, height(normal, widen(normal)) - ONE * ONE) >> 60) as i64;
                let (fine, steps) = (scaled - excess / 2, scaled - excess);
                let foot = sub(
                    end.map(|c| c << 16),
                    normal.map(|c| (product(c.into(), steps) >> 30) as i64),
                );
                let distance = signed_distance(fine - (shape.radius << 16), self.overlaps(shape));
                Touch {
                    distance,
                    normal,
                    point: rounded(foot),
                }
            }
            _ => self.as_solid(|solid| solid.touch(shape)),
        }
    }

    /// The distance in raw units, which is 0 exactly if they overlap.
    #[inline(never)]
    pub fn distance(&self, shape: &Round) -> i64 {
        let distance = match self {
            Self::Turned(..) | Self::Plane(..) => self.touch(shape).distance,
            _ => self.as_solid(|solid| {
                let nearest = Nearest::of(shape.core(), solid.points);
                nearest
                    .normal()
                    .map_or(0, |normal| solid.distance(shape, &nearest, normal))
            }),
        };
        distance.max(0)
    }

    #[inline(never)]
    pub fn closest_point(&self, point: Point) -> Point {
        match *self {
            Self::Box([low, high]) => {
                core::array::from_fn(|axis| point[axis].clamp(low[axis], high[axis]))
            }
            Self::Triangle(ref points) => rounded(Nearest::of(&[point], points).fine_point(points)),
            _ if self.overlaps(&Round::point(point)) => point,
            _ => self.touch(&Round::point(point)).point,
        }
    }

    #[inline(never)]
    pub fn sweep(&self, shape: &Round, motion: Point) -> Option<Impact> {
        match *self {
            Self::Turned(ref frame, ends) => {
                let impact =
                    Self::Box(ends).sweep(&frame.round_in(shape), frame.vector_in(motion))?;
                Some(frame.impact_out(impact, motion))
            }
            Self::Plane(..) if self.overlaps(shape) => {
                Some(Impact::at_start(self.touch(shape), motion))
            }
            Self::Plane(origin, normal) => self.overlaps(&shape.moved(motion)).then(|| {
                let normal = unit_normal(normal);
                let fraction =
                    fraction_to_plane(shape.gap(normal, &[origin]), -height(normal, motion));
                let point = self.touch(&shape.moved(part(motion, fraction))).point;
                Impact {
                    fraction,
                    point,
                    normal: not_along(normal, motion),
                }
            }),
            _ => self.as_solid(|solid| {
                let ([a, b], [c, d]) = (shape.ends, shape.moved(motion).ends);
                let both = Round {
                    radius: shape.radius + solid.radius,
                    ..*shape
                };
                if are_far_apart(&[a, b, c, d], solid.points, both.radius) {
                    return None;
                }
                let face = if let Self::Triangle(points) = self {
                    face_of(points)
                } else {
                    None
                };
                let stop = sweep(&both, motion, solid.points, face, ONE)?;
                Some(solid.impact(shape, motion, &stop))
            }),
        }
    }

    #[inline]
    pub fn ray(&self, from: Point, to: Point) -> Option<Impact> {
        let path = sub(to, from);
        let (share, normal) = match *self {
            Self::Triangle(ref points) => (
                ray::to_triangle(from, path, points)?,
                facing(face_of(points), path),
            ),
            Self::Turned(ref frame, ends) => {
                let impact = Self::Box(ends).ray(frame.point_in(from), frame.point_in(to))?;
                return Some(frame.impact_out(impact, path));
            }
            _ if self.overlaps(&Round::point(from)) => (
                0,
                facing(Some(self.touch(&Round::point(from)).normal), path),
            ),
            Self::Box(ends) => ray::to_box(from, path, ends)?,
            _ if !self.overlaps(&Round {
                ends: [from, to],
                radius: 0,
            }) =>
            {
                return None;
            }
            Self::Round(ref round) => {
                let (share, normal) = ray::to_round(from, path, round);
                (
                    share,
                    normal.map_or_else(|| facing(None, path), |normal| not_along(normal, path)),
                )
            }
            Self::Plane(origin, normal) => {
                let above = |point: Point| dot::<i128>(widen(normal), sub(point, origin));
                (
                    ray::share(above(from), above(from) - above(to)),
                    not_along(unit_normal(normal), path),
                )
            }
        };
        Some(Impact::of_ray(from, path, share, normal))
    }
}

/// Implemented by the public shapes, and by nothing else.
pub trait AsTarget: Copy {
    fn target(self) -> Target;
}

impl super::Sphere {
    #[inline]
    pub(super) fn round(self) -> Round {
        super::Capsule::from(self).round()
    }
}

impl super::Capsule {
    #[inline]
    pub(super) fn round(self) -> Round {
        Round {
            ends: [raw(self.a), raw(self.b)],
            radius: self.radius.wide().max(0),
        }
    }
}

macro_rules! targets {
    ($($Shape:ident => |$shape:ident| $target:expr;)*) => {$(
        impl AsTarget for super::$Shape {
            #[inline]
            fn target(self) -> Target {
                let $shape = self;
                $target
            }
        }
    )*};
}

targets! {
    Segment => |segment| Target::Round(Round { ends: [raw(segment.a), raw(segment.b)], radius: 0 });
    Triangle => |triangle| Target::Triangle([triangle.a, triangle.b, triangle.c].map(raw));
    Sphere => |sphere| Target::Round(sphere.round());
    Capsule => |capsule| Target::Round(capsule.round());
    Aabb => |aabb| Target::Box(extent(&[raw(aabb.min), raw(aabb.max)]));
    Obb => |obb| {
        let half = raw(obb.half_extents).map(|c| c.max(0));
        Target::Turned(Frame::new(obb.center, obb.rotation), [half.map(|c| -c), half])
    };
    Plane => |plane| Target::Plane(raw(plane.point), plane.normal.checked().raw());
}

/// The box around a target, which for a plane is the world.
pub fn bounds(target: &Target) -> [Point; 2] {
    let grown = |[low, high]: [Point; 2], by: i64| [sub(low, [by; 3]), add(high, [by; 3])];
    match target {
        Target::Round(round) => grown(extent(&round.ends), round.radius),
        Target::Triangle(points) => extent(points),
        Target::Box(ends) => *ends,
        // Rounding a query into the frame moves it, and so does the frame's own rounding far out.
        Target::Turned(frame, ends) => grown(
            extent(&corners(*ends).map(|corner| frame.point_out(corner))),
            2 + (ends[1].iter().sum::<i64>() >> 26),
        ),
        Target::Plane(..) => [[i32::MIN.into(); 3], [i32::MAX.into(); 3]],
    }
}
