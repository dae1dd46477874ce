//! The rows for components, sums and comparisons, and for operations that only take another type
//! than their relative.

use crate::prelude::*;

operations! {
    /// How `a` compares with `b`. It sorts the least first.
    "fixed.compare"(a: Fixed, b: Fixed) -> Ordering = <Fixed as Ord>::cmp => a.cmp(&b);
    /// How `a` compares with `b`. It sorts the least first.
    "unit.compare"(a: Unit, b: Unit) -> Ordering = <Unit as Ord>::cmp => a.cmp(&b);
    /// How `a` compares with `b`, both counted from 0 to a turn. It sorts the least first.
    "angle.compare"(a: Angle, b: Angle) -> Ordering = <Angle as Ord>::cmp => a.cmp(&b);
    /// How `a` compares with `b`. It sorts the least first.
    "angle_delta.compare"(a: AngleDelta, b: AngleDelta) -> Ordering = <AngleDelta as Ord>::cmp => a.cmp(&b);

    /// The exact sum, saturated once.
    "fixed.sum"(items: List<Fixed>) -> Fixed = <Fixed as Sum>::sum => items.iter().copied().sum();
    /// The exact sum, saturated once.
    "unit.sum"(items: List<Unit>) -> Unit = <Unit as Sum>::sum => items.iter().copied().sum();
    /// The exact sum, wrapped.
    "angle.sum"(items: List<Angle>) -> Angle = <Angle as Sum>::sum => items.iter().copied().sum();
    /// The exact sum, saturated once.
    "angle_delta.sum"(items: List<AngleDelta>) -> AngleDelta = <AngleDelta as Sum>::sum => items.iter().copied().sum();
    /// The exact sum, saturated once.
    "vec2.sum"(items: List<FVec2>) -> FVec2 = <FVec2 as Sum>::sum => items.iter().copied().sum();
    /// The exact sum, saturated once.
    "vec3.sum"(items: List<FVec3>) -> FVec3 = <FVec3 as Sum>::sum => items.iter().copied().sum();

    /// The component at `index`, where 0 is x. Past the end it is the last.
    "vec2.component"(v: FVec2, index: u32) -> Fixed = <FVec2 as Index<usize>>::index => v[index as usize];
    /// The vector with the component at `index` replaced, where 0 is x. Past the end it is the last.
    "vec2.with_component"(v: FVec2, index: u32, value: Fixed) -> FVec2 = <FVec2 as IndexMut<usize>>::index_mut
        => { let mut v = v; v[index as usize] = value; v };
    /// The component at `index`, where 0 is x. Past the end it is the last.
    "vec3.component"(v: FVec3, index: u32) -> Fixed = <FVec3 as Index<usize>>::index => v[index as usize];
    /// The vector with the component at `index` replaced, where 0 is x. Past the end it is the last.
    "vec3.with_component"(v: FVec3, index: u32, value: Fixed) -> FVec3 = <FVec3 as IndexMut<usize>>::index_mut
        => { let mut v = v; v[index as usize] = value; v };
    "vec2.with_x"(v: FVec2, x: Fixed) -> FVec2 = FVec2::with_x;
    "vec2.with_y"(v: FVec2, y: Fixed) -> FVec2 = FVec2::with_y;
    "vec3.with_x"(v: FVec3, x: Fixed) -> FVec3 = FVec3::with_x;
    "vec3.with_y"(v: FVec3, y: Fixed) -> FVec3 = FVec3::with_y;
    "vec3.with_z"(v: FVec3, z: Fixed) -> FVec3 = FVec3::with_z;

    "vec2.cross_unit"(v: FVec2, direction: UnitVec2) -> Fixed = FVec2::cross_unit;
    "vec3.cross_unit"(v: FVec3, direction: UnitVec3) -> FVec3 = FVec3::cross_unit;
    "unit3.cross"(a: UnitVec3, b: UnitVec3) -> FVec3 = UnitVec3::cross;
    "unit3.cross_vec"(direction: UnitVec3, v: FVec3) -> FVec3 = UnitVec3::cross_vec;
    "unit2.approx_eq"(a: UnitVec2 as AnyBits, b: UnitVec2 as AnyBits, tolerance: Unit) -> bool = UnitVec2::approx_eq;
    "unit3.approx_eq"(a: UnitVec3 as AnyBits, b: UnitVec3 as AnyBits, tolerance: Unit) -> bool = UnitVec3::approx_eq;
    "unit.atan2"(y: Unit, x: Unit) -> Angle = Angle::atan2;
    "unit.try_atan2"(y: Unit, x: Unit) -> Option<Angle> = Angle::try_atan2;
    "angle_delta.sin"(a: AngleDelta) -> Unit = AngleDelta::sin;
    "angle_delta.cos"(a: AngleDelta) -> Unit = AngleDelta::cos;
    "angle_delta.sin_cos"(a: AngleDelta) -> SinCos = AngleDelta::sin_cos;
    "angle_delta.tan"(a: AngleDelta) -> Fixed = AngleDelta::tan;
    "angle_delta.try_tan"(a: AngleDelta) -> Option<Fixed> = AngleDelta::try_tan;
    "angle_delta.clamp_magnitude"(a: AngleDelta, limit: Angle) -> AngleDelta = AngleDelta::clamp_magnitude;
    "quat.nlerp_unclamped"(from: FQuat, to: FQuat, t: Fixed as Fraction) -> FQuat = FQuat::nlerp_unclamped;
    "session.build_id"(protocol_version: u32, simulation_version: u32, content_hash: u64) -> u32
        = SessionHeader::build_id;
}
