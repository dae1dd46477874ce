//! Conversions for right-handed engines, such as Bevy.
//!
//! They mirror Z, so our forward, +Z, becomes their -Z and right stays right on screen. Each map here
//! is its own inverse. Subtracting from 0 makes no -0.

use super::Floats;
use crate::{FQuat, FVec3, FloatError, Transform, UnitVec3};

fn mirror_vector([x, y, z]: [f64; 3]) -> [f64; 3] {
    [x, y, 0.0 - z]
}

fn mirror_rotation([x, y, z, w]: [f64; 4]) -> [f64; 4] {
    [0.0 - x, 0.0 - y, z, w]
}

/// Half a turn about Y, and then the mirrored rotation.
fn mirror_model([x, y, z, w]: [f64; 4]) -> [f64; 4] {
    [0.0 - z, w, 0.0 - x, y]
}

macro_rules! mirrored {
    ($($(#[$doc:meta])+ $Ours:ident[$N:literal]: $to:ident, $from:ident = $mirror:ident;)+) => {$(
        impl $Ours {
            $(#[$doc])+
            #[inline]
            pub fn $to<Theirs: Floats<$N>>(self) -> Theirs {
                Theirs::from_floats($mirror(self.to_f64()))
            }

            #[doc = concat!("The way back from [`", stringify!($to), "`](Self::", stringify!($to), ").")]
            ///
            /// # Errors
            ///
            /// Those of [`from_f64`](Self::from_f64).
            pub fn $from(theirs: impl Floats<$N>) -> Result<Self, FloatError> {
                Self::from_f64($mirror(theirs.to_floats()))
            }
        }
    )+};
}

mirrored! {
    /// A glam or mint vector for a right-handed engine such as Bevy: (x, y, -z).
    FVec3[3]: to_right_handed, from_right_handed = mirror_vector;
    /// A glam or mint vector for a right-handed engine such as Bevy: (x, y, -z).
    UnitVec3[3]: to_right_handed, from_right_handed = mirror_vector;
    /// A glam or mint quaternion for a right-handed engine such as Bevy, which turns -Z to where this
    /// rotation faces. That suits a camera, a light and Bevy's `Transform::forward`. For a glTF model
    /// see [`to_right_handed_model`](Self::to_right_handed_model).
    FQuat[4]: to_right_handed, from_right_handed = mirror_rotation;
    /// [`to_right_handed`](Self::to_right_handed) for something whose front is +Z, as a glTF model's is.
    FQuat[4]: to_right_handed_model, from_right_handed_model = mirror_model;
}

macro_rules! mirrored_transforms {
    ($($to:ident, $from:ident;)+) => {$(
        impl Transform {
            #[doc = concat!("The position and the [rotation](FQuat::", stringify!($to), ") for a right-handed engine such as Bevy.")]
            #[inline]
            pub fn $to<Vector: Floats<3>, Rotation: Floats<4>>(self) -> (Vector, Rotation) {
                (self.position.to_right_handed(), self.rotation.$to())
            }

            #[doc = concat!("The way back from [`", stringify!($to), "`](Self::", stringify!($to), ").")]
            ///
            /// # Errors
            ///
            /// Those of the position, and then those of the rotation.
            pub fn $from(position: impl Floats<3>, rotation: impl Floats<4>) -> Result<Self, FloatError> {
                Ok(Self::new(FVec3::from_right_handed(position)?, FQuat::$from(rotation)?))
            }
        }
    )+};
}

mirrored_transforms! {
    to_right_handed, from_right_handed;
    to_right_handed_model, from_right_handed_model;
}
