//! Written by `npm run generate` from the types in `fmath-ops`. Do not edit.

/// Gives another macro the core's stored scalars, and then each stored type with its numbers.
#[rustfmt::skip]
macro_rules! with_core_types {
    ($then:ident) => {
        $then! {
            scalars {
                Fixed = Fixed, signed true;
                Unit = Unit, signed true;
                Angle = Angle, signed false;
                AngleDelta = AngleDelta, signed true;
            }
            types {
                Fixed = Fixed [Fixed ""];
                Unit = Unit [Unit ""];
                Angle = Angle [Angle ""];
                AngleDelta = AngleDelta [AngleDelta ""];
                Vec2 = FVec2 [Fixed ".x", Fixed ".y"];
                Vec3 = FVec3 [Fixed ".x", Fixed ".y", Fixed ".z"];
                Unit2 = UnitVec2 [Unit ".x", Unit ".y"];
                Unit3 = UnitVec3 [Unit ".x", Unit ".y", Unit ".z"];
                Quat = FQuat [Unit ".x", Unit ".y", Unit ".z", Unit ".w"];
                Transform = Transform [Fixed ".position.x", Fixed ".position.y", Fixed ".position.z", Unit ".rotation.x", Unit ".rotation.y", Unit ".rotation.z", Unit ".rotation.w"];
                Rng = Rng [U32 ".0", U32 ".1", U32 ".2", U32 ".3"];
                Session = SessionHeader [U32 ".format_version", U32 ".math_fingerprint", U32 ".build_id", U32 ".tick_rate"];
            }
        }
    };
}
