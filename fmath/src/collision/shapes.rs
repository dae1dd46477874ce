//! The shapes. Each is a closed solid, and a collapsed one is what it collapses to.

use core::mem::offset_of;

use crate::{FQuat, FVec3, Fixed, Transform, UnitVec3};

/// Declares a plain struct with `new`, and `translated` for the fields that are points.
macro_rules! shape {
    ($(#[$doc:meta])* $Shape:ident { $($(#[$field_doc:meta])* $field:ident: $Type:ty),+ } moves $($point:ident)+) => {
        $(#[$doc])*
        #[must_use]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[repr(C)]
        pub struct $Shape {
            $($(#[$field_doc])* pub $field: $Type),+
        }

        impl $Shape {
            /// The shape with these fields.
            #[inline]
            pub const fn new($($field: $Type),+) -> Self {
                Self { $($field),+ }
            }

            /// The shape moved by `offset`.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn translated(mut self, offset: FVec3) -> Self {
                $(self.$point += offset;)+
                self
            }

            /// Its fields' bytes, in order.
            pub fn to_le_bytes(self) -> [u8; size_of::<$Shape>()] {
                let mut bytes = [0; size_of::<$Shape>()];
                $(bytes[offset_of!(Self, $field)..][..size_of::<$Type>()].copy_from_slice(&self.$field.to_le_bytes());)+
                bytes
            }

            /// The shape that [`to_le_bytes`](Self::to_le_bytes) wrote, bit for bit and unchecked.
            pub fn from_le_bytes(bytes: [u8; size_of::<$Shape>()]) -> Self {
                Self { $($field: <$Type>::from_le_bytes(core::array::from_fn(|i| bytes[offset_of!(Self, $field) + i]))),+ }
            }
        }
    };
}

shape! {
    /// The straight line between two points.
    Segment {
        /// One end.
        a: FVec3,
        /// The other end.
        b: FVec3
    } moves a b
}

shape! {
    /// A flat triangle, solid from both sides.
    Triangle {
        /// The first corner.
        a: FVec3,
        /// The second corner.
        b: FVec3,
        /// The third corner.
        c: FVec3
    } moves a b c
}

shape! {
    /// A solid ball.
    Sphere {
        /// Its centre.
        center: FVec3,
        /// A negative radius counts as 0.
        radius: Fixed
    } moves center
}

shape! {
    /// The points within a radius of the segment between two centres.
    Capsule {
        /// The centre of one end.
        a: FVec3,
        /// The centre of the other end.
        b: FVec3,
        /// A negative radius counts as 0.
        radius: Fixed
    } moves a b
}

shape! {
    /// A solid box along the axes.
    Aabb {
        /// The least corner. A component above that of `max` swaps with it.
        min: FVec3,
        /// The greatest corner.
        max: FVec3
    } moves min max
}

shape! {
    /// A solid box that is turned. A query is rounded into its frame, which may move it by 2 raw.
    Obb {
        /// Its centre.
        center: FVec3,
        /// Half its size along each of its own axes. A negative one counts as 0.
        half_extents: FVec3,
        /// How it is turned about its centre.
        rotation: FQuat
    } moves center
}

shape! {
    /// An endless plane, and all that lies behind it.
    Plane {
        /// Any point on it.
        point: FVec3,
        /// The way out of the solid side.
        normal: UnitVec3
    } moves point
}

shape! {
    /// A ray from one point to another, both included.
    Ray {
        /// Where it starts, at fraction 0.
        from: FVec3,
        /// Where it ends, at fraction 1.
        to: FVec3
    } moves from to
}

macro_rules! transformed {
    ($($Shape:ident: $($point:ident)+ $(, turns $turned:ident)?;)+) => {$(
        impl $Shape {
            /// The shape taken from the space of `transform` into that one's parent.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn transformed(mut self, transform: Transform) -> Self {
                $(self.$point = transform.transform_point(self.$point);)+
                $(self.$turned = core::ops::Mul::mul(transform.rotation, self.$turned);)?
                self
            }
        }
    )+};
}

transformed! {
    Segment: a b;
    Triangle: a b c;
    Sphere: center;
    Capsule: a b;
    Obb: center, turns rotation;
    Plane: point, turns normal;
    Ray: from to;
}

impl Aabb {
    /// The box that reaches `half_extents` from `center` along each axis.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn from_center(center: FVec3, half_extents: FVec3) -> Self {
        Self::new(center - half_extents, center + half_extents)
    }

    /// The turned box that this becomes in the parent of `transform`. Its centre and half extents
    /// are rounded.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn transformed(self, transform: Transform) -> Obb {
        let (min, max) = (self.min.raw(), self.max.raw());
        let half_extents = core::array::from_fn(|i| (min[i].abs_diff(max[i]) / 2) as i32);
        let center = core::array::from_fn(|i| min[i].min(max[i]) + half_extents[i]);
        Obb::new(
            FVec3::from_raw(center),
            FVec3::from_raw(half_extents),
            FQuat::IDENTITY,
        )
        .transformed(transform)
    }
}

impl From<Sphere> for Capsule {
    /// The capsule with both ends at the sphere's centre.
    #[inline]
    fn from(sphere: Sphere) -> Self {
        Self::new(sphere.center, sphere.center, sphere.radius)
    }
}
