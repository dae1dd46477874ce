//! The queries between two shapes.

use super::contact::Touch;
use super::point::{raw, vector};
use super::sweep::Round;
use super::target::{AsTarget, Impact, Target, bounds, face_of};
use super::{Aabb, Capsule, Obb, Plane, Ray, Segment, Sphere, Triangle};
use crate::kernel::round::saturate;
use crate::{FVec3, Fixed, Unit, UnitVec3};

/// What a ray, a sphere or a capsule can be tested against: every shape but a [`Ray`].
pub trait Shape: AsTarget {}

/// What a box can be tested against: a [`Triangle`], an [`Aabb`] or an [`Obb`].
pub trait Polyhedron: Shape {}

impl Polyhedron for Triangle {}
impl Polyhedron for Aabb {}
impl Polyhedron for Obb {}

/// Where a ray or a sweep first meets its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hit {
    /// How much of the way was gone, from 0 to 1. It is 0 for a start in contact.
    pub fraction: Unit,
    /// The target's point that was met.
    pub point: FVec3,
    /// The way out of the target there. It never points along the motion.
    pub normal: UnitVec3,
}

/// How two shapes overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contact {
    /// How far the shape must move along `normal` to only touch, within 2 raw.
    pub depth: Fixed,
    /// The shortest way out of the target.
    pub normal: UnitVec3,
    /// Where the two would then touch, on the target's surface.
    pub point: FVec3,
}

impl Impact {
    #[inline]
    pub fn hit(self) -> Hit {
        Hit {
            fraction: Unit::from_raw(self.fraction as i32),
            point: vector(self.point),
            normal: UnitVec3::from_raw(self.normal),
        }
    }
}

impl Touch {
    #[inline]
    pub fn contact(self) -> Contact {
        Contact {
            depth: Fixed::from_raw(saturate(-self.distance)),
            normal: UnitVec3::from_raw(self.normal),
            point: vector(self.point),
        }
    }
}

macro_rules! every_shape {
    ($($Shape:ident)+) => {$(
        impl Shape for $Shape {}

        impl $Shape {
            /// A box along the axes that holds the whole shape. It is the smallest, but for a turned
            /// box, which gets a few raw more, and a plane, which gets the whole world.
            #[inline]
            pub fn bounds(self) -> Aabb {
                let [min, max] = bounds(&self.target()).map(vector);
                Aabb { min, max }
            }

            /// Whether a point lies in the shape or on its surface.
            #[inline]
            pub fn contains(self, point: FVec3) -> bool {
                self.target().overlaps(&Round::point(raw(point)))
            }

            /// The shape's nearest point, within 1 raw in each component. A point inside is its own.
            #[inline]
            pub fn closest_point(self, point: FVec3) -> FVec3 {
                vector(self.target().closest_point(raw(point)))
            }
        }
    )+};
}

every_shape!(Segment Triangle Sphere Capsule Aabb Obb Plane);

macro_rules! round_shapes {
    ($($Shape:ident)+) => {$(
        impl $Shape {
            /// Whether the two share a point. Touching counts.
            #[inline]
            pub fn overlaps(self, target: impl Shape) -> bool {
                target.target().overlaps(&self.round())
            }

            /// The distance between their surfaces, within 2 raw. It is 0 exactly if they overlap.
            #[inline]
            pub fn distance(self, target: impl Shape) -> Fixed {
                Fixed::from_raw(saturate(target.target().distance(&self.round())))
            }

            /// How deep and which way it lies in `target`, or `None` if they do not overlap.
            #[inline]
            pub fn contact(self, target: impl Shape) -> Option<Contact> {
                let (target, shape) = (target.target(), self.round());
                target.overlaps(&shape).then(|| target.touch(&shape).contact())
            }

            /// Where it would first touch `target` on its way along `motion`, or `None` if nowhere.
            /// Moved by `motion * fraction` it is still clear, and within 8 raw.
            #[inline]
            pub fn cast(self, motion: FVec3, target: impl Shape) -> Option<Hit> {
                target.target().sweep(&self.round(), raw(motion)).map(Impact::hit)
            }
        }
    )+};
}

round_shapes!(Sphere Capsule);

macro_rules! boxes {
    ($($Shape:ident)+) => {$(
        impl $Shape {
            /// Whether the two share a point. Touching counts.
            #[inline]
            pub fn overlaps(self, target: impl Polyhedron) -> bool {
                match self.target() {
                    Target::Turned(frame, ends) => target.target().overlaps_box(ends, Some(&frame)),
                    own => target.target().overlaps_box(bounds(&own), None),
                }
            }
        }
    )+};
}

boxes!(Aabb Obb);

impl Ray {
    /// Where it first meets `target`, or `None` if nowhere. The fraction is within 1 raw along the
    /// ray, and the point within 2 raw in each component.
    #[inline]
    pub fn cast(self, target: impl Shape) -> Option<Hit> {
        target
            .target()
            .ray(raw(self.from), raw(self.to))
            .map(Impact::hit)
    }
}

impl Triangle {
    /// The normal of the side from which `a`, `b` and `c` run clockwise, or `None` if it has no area.
    #[inline]
    pub fn normal(self) -> Option<UnitVec3> {
        face_of(&[self.a, self.b, self.c].map(raw)).map(UnitVec3::from_raw)
    }
}
