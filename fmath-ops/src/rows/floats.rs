//! The rows for floats, which `fmath eval` takes and prints as their bits.
//!
//! Those on `f64` are named as in JavaScript, whose numbers they are.

use crate::prelude::*;

operations! {
    "fixed.from_number"(value: f64) -> Result<Fixed, FloatError> = Fixed::from_f64;
    "fixed.to_number"(value: Fixed) -> f64 = Fixed::to_f64;
    "unit.from_number"(value: f64) -> Result<Unit, FloatError> = Unit::from_f64;
    "unit.to_number"(value: Unit) -> f64 = Unit::to_f64;
    "angle.from_degrees_number"(degrees: f64) -> Result<Angle, FloatError> = Angle::from_degrees_f64;
    "angle.to_degrees_number"(a: Angle) -> f64 = Angle::to_degrees_f64;
    "angle.from_radians_number"(radians: f64) -> Result<Angle, FloatError> = Angle::from_radians_f64;
    "angle.to_radians_number"(a: Angle) -> f64 = Angle::to_radians_f64;
    "angle_delta.from_degrees_number"(degrees: f64) -> Result<AngleDelta, FloatError> = AngleDelta::from_degrees_f64;
    "angle_delta.to_degrees_number"(a: AngleDelta) -> f64 = AngleDelta::to_degrees_f64;
    "angle_delta.from_radians_number"(radians: f64) -> Result<AngleDelta, FloatError> = AngleDelta::from_radians_f64;
    "angle_delta.to_radians_number"(a: AngleDelta) -> f64 = AngleDelta::to_radians_f64;
    "vec2.from_numbers"(components: [f64; 2]) -> Result<FVec2, FloatError> = FVec2::from_f64;
    "vec2.to_numbers"(value: FVec2) -> [f64; 2] = FVec2::to_f64;
    "vec3.from_numbers"(components: [f64; 3]) -> Result<FVec3, FloatError> = FVec3::from_f64;
    "vec3.to_numbers"(value: FVec3) -> [f64; 3] = FVec3::to_f64;
    "unit2.from_numbers"(components: [f64; 2]) -> Result<UnitVec2, FloatError> = UnitVec2::from_f64;
    "unit2.to_numbers"(value: UnitVec2 as AnyBits) -> [f64; 2] = UnitVec2::to_f64;
    "unit3.from_numbers"(components: [f64; 3]) -> Result<UnitVec3, FloatError> = UnitVec3::from_f64;
    "unit3.to_numbers"(value: UnitVec3 as AnyBits) -> [f64; 3] = UnitVec3::to_f64;
    "quat.from_numbers"(components: [f64; 4]) -> Result<FQuat, FloatError> = FQuat::from_f64;
    "quat.to_numbers"(value: FQuat as AnyBits) -> [f64; 4] = FQuat::to_f64;

    "fixed.from_f32"(value: f32) -> Result<Fixed, FloatError> = Fixed::from_f32;
    "fixed.to_f32"(value: Fixed) -> f32 = Fixed::to_f32;
    "unit.from_f32"(value: f32) -> Result<Unit, FloatError> = Unit::from_f32;
    "unit.to_f32"(value: Unit) -> f32 = Unit::to_f32;
    "angle.from_degrees_f32"(degrees: f32) -> Result<Angle, FloatError> = Angle::from_degrees_f32;
    "angle.to_degrees_f32"(a: Angle) -> f32 = Angle::to_degrees_f32;
    "angle.from_radians_f32"(radians: f32) -> Result<Angle, FloatError> = Angle::from_radians_f32;
    "angle.to_radians_f32"(a: Angle) -> f32 = Angle::to_radians_f32;
    "angle_delta.from_degrees_f32"(degrees: f32) -> Result<AngleDelta, FloatError> = AngleDelta::from_degrees_f32;
    "angle_delta.to_degrees_f32"(a: AngleDelta) -> f32 = AngleDelta::to_degrees_f32;
    "angle_delta.from_radians_f32"(radians: f32) -> Result<AngleDelta, FloatError> = AngleDelta::from_radians_f32;
    "angle_delta.to_radians_f32"(a: AngleDelta) -> f32 = AngleDelta::to_radians_f32;
    "vec2.from_f32"(components: [f32; 2]) -> Result<FVec2, FloatError> = FVec2::from_f32;
    "vec2.to_f32"(value: FVec2) -> [f32; 2] = FVec2::to_f32;
    "vec3.from_f32"(components: [f32; 3]) -> Result<FVec3, FloatError> = FVec3::from_f32;
    "vec3.to_f32"(value: FVec3) -> [f32; 3] = FVec3::to_f32;
    "unit2.from_f32"(components: [f32; 2]) -> Result<UnitVec2, FloatError> = UnitVec2::from_f32;
    "unit2.to_f32"(value: UnitVec2 as AnyBits) -> [f32; 2] = UnitVec2::to_f32;
    "unit3.from_f32"(components: [f32; 3]) -> Result<UnitVec3, FloatError> = UnitVec3::from_f32;
    "unit3.to_f32"(value: UnitVec3 as AnyBits) -> [f32; 3] = UnitVec3::to_f32;
    "quat.from_f32"(components: [f32; 4]) -> Result<FQuat, FloatError> = FQuat::from_f32;
    "quat.to_f32"(value: FQuat as AnyBits) -> [f32; 4] = FQuat::to_f32;
}
