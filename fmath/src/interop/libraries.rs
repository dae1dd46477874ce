//! Conversions with glam and mint: `From` toward floats, `TryFrom` from them.
//!
//! Components are copied as they are. No axis is mirrored.

use crate::{FQuat, FVec2, FVec3, FloatError, UnitVec2, UnitVec3};

macro_rules! convert {
    ($($Ours:ident: $Single:ty, $Double:ty;)+) => {$(
        convert!($Ours, $Single, from_f32, to_f32);
        convert!($Ours, $Double, from_f64, to_f64);
    )+};
    ($Ours:ident, $Theirs:ty, $from:ident, $to:ident) => {
        impl From<$Ours> for $Theirs {
            #[inline]
            fn from(value: $Ours) -> Self {
                Components::from_components(value.$to())
            }
        }

        impl TryFrom<$Theirs> for $Ours {
            type Error = FloatError;

            fn try_from(value: $Theirs) -> Result<Self, FloatError> {
                Self::$from(value.into())
            }
        }
    };
}

/// Builds a library's type from an array. `From` would do, but glam's quaternions lack it.
trait Components<Array> {
    fn from_components(components: Array) -> Self;
}

macro_rules! components {
    ($build:ident: $($Type:ty = $Array:ty),+) => {$(
        impl Components<$Array> for $Type {
            #[inline]
            fn from_components(components: $Array) -> Self {
                Self::$build(components)
            }
        }
    )+};
}

#[cfg(feature = "glam")]
const _: () = {
    use glam::{DQuat, DVec2, DVec3, Quat, Vec2, Vec3};

    components!(from_array: Vec2 = [f32; 2], Vec3 = [f32; 3], Quat = [f32; 4]);
    components!(from_array: DVec2 = [f64; 2], DVec3 = [f64; 3], DQuat = [f64; 4]);
    convert! {
        FVec2: Vec2, DVec2;
        FVec3: Vec3, DVec3;
        UnitVec2: Vec2, DVec2;
        UnitVec3: Vec3, DVec3;
        FQuat: Quat, DQuat;
    }
};

#[cfg(feature = "mint")]
const _: () = {
    use mint::{Point2, Point3, Quaternion, Vector2, Vector3};

    components!(from: Vector2<f32> = [f32; 2], Vector3<f32> = [f32; 3], Quaternion<f32> = [f32; 4]);
    components!(from: Vector2<f64> = [f64; 2], Vector3<f64> = [f64; 3], Quaternion<f64> = [f64; 4]);
    components!(from: Point2<f32> = [f32; 2], Point3<f32> = [f32; 3]);
    components!(from: Point2<f64> = [f64; 2], Point3<f64> = [f64; 3]);
    convert! {
        FVec2: Vector2<f32>, Vector2<f64>;
        FVec3: Vector3<f32>, Vector3<f64>;
        FVec2: Point2<f32>, Point2<f64>;
        FVec3: Point3<f32>, Point3<f64>;
        UnitVec2: Vector2<f32>, Vector2<f64>;
        UnitVec3: Vector3<f32>, Vector3<f64>;
        FQuat: Quaternion<f32>, Quaternion<f64>;
    }
};
