//! The core's constants, under their C# names.

use std::fmt::Display;

use fmath_ops::prelude::*;
use fmath_ops::row::Argument;
use fmath_ops::{Described, Shape, Type};

use super::Names;
use super::declaration::summary;

/// The C# that makes a value of its raw numbers.
fn literal(names: &Names, kind: &'static Type, numbers: &mut impl Iterator<Item = i128>) -> String {
    let name = names.of(kind);
    let Some(class) = names.class(kind) else {
        return numbers.next().unwrap_or(0).to_string();
    };
    if let (Shape::Struct(fields), false) = (&kind.shape, class.is_static) {
        let fields = fields
            .iter()
            .map(|field| literal(names, field.kind, numbers));
        return format!("new {name}({})", Vec::from_iter(fields).join(", "));
    }
    let raws =
        Vec::from_iter(numbers.take(kind.width()).map(|number| number.to_string())).join(", ");
    format!(
        "{name}.FromRaw{}({raws})",
        if kind.is_unit_length() {
            "Unchecked"
        } else {
            ""
        }
    )
}

fn constant<T: Described<Value = T>>(
    names: &Names,
    name: &str,
    value: T,
    doc: &dyn Display,
) -> String {
    let mut numbers = Vec::new();
    T::write(value, &mut |_, number| numbers.push(number));
    let (kind, value) = (
        names.of(<T as Described>::TYPE),
        literal(names, <T as Described>::TYPE, &mut numbers.into_iter()),
    );
    summary(&format!("{doc}."))
        + &match names.class(<T as Described>::TYPE) {
            Some(_) => format!("public static {kind} {name} => {value};\n"),
            None => format!("public const {kind} {name} = {value};\n"),
        }
}

/// A constant is documented by its words, or else by its value.
macro_rules! constants {
    ($($Type:ident { $($name:ident = $value:expr $(=> $doc:literal)?),+ })+) => {
        pub fn of(names: &Names, family: &str) -> Vec<String> {
            $(if family == <$Type as Argument>::TYPE.name {
                return vec![$(constant(names, stringify!($name), $value, &constants!(@doc $($doc,)? $value))),+];
            })+
            Vec::new()
        }
    };
    (@doc $doc:expr $(, $unused:expr)?) => { $doc };
}

constants! {
    Fixed {
        FractionalBits = Fixed::FRACTION_BITS as i32 => "The number of fraction bits",
        RawOne = Fixed::ONE.raw() => "The raw value of 1",
        MaxValue = Fixed::MAX, MinValue = Fixed::MIN, Epsilon = Fixed::EPSILON => "One raw unit, 1/65536",
        Zero = Fixed::ZERO, One = Fixed::ONE, MinusOne = Fixed::NEG_ONE, Two = Fixed::TWO, Half = Fixed::HALF,
        Pi = Fixed::PI, TwoPi = Fixed::TAU, HalfPi = Fixed::FRAC_PI_2, E = Fixed::E, Sqrt2 = Fixed::SQRT_2,
        Deg2Rad = compat::DEGREES_TO_RADIANS => "π/180, which is 0.016% too large here. <c>fAngle</c> converts without it",
        Rad2Deg = compat::RADIANS_TO_DEGREES => "180/π"
    }
    Unit {
        FractionalBits = Unit::FRACTION_BITS as i32 => "The number of fraction bits",
        RawOne = Unit::ONE.raw() => "The raw value of 1",
        MaxValue = Unit::MAX, MinValue = Unit::MIN, Epsilon = Unit::EPSILON => "One raw unit, 2^-30",
        Zero = Unit::ZERO, One = Unit::ONE, MinusOne = Unit::NEG_ONE, Half = Unit::HALF
    }
    Angle {
        Zero = Angle::ZERO, QuarterTurn = Angle::QUARTER_TURN, HalfTurn = Angle::HALF_TURN,
        ThreeQuarterTurn = -Angle::QUARTER_TURN, Epsilon = Angle::EPSILON => "One raw unit, 2^-32 turn"
    }
    AngleDelta {
        Zero = AngleDelta::ZERO, QuarterTurn = AngleDelta::QUARTER_TURN, MinusQuarterTurn = -AngleDelta::QUARTER_TURN,
        HalfTurn = AngleDelta::MIN, MinValue = AngleDelta::MIN, MaxValue = AngleDelta::MAX => "One raw unit under 180°"
    }
    TurnRate { Zero = TurnRate::ZERO, MinValue = TurnRate::MIN, MaxValue = TurnRate::MAX }
    FVec2 {
        zero = FVec2::ZERO, one = FVec2::ONE,
        up = FVec2::UP, down = FVec2::DOWN, left = FVec2::LEFT, right = FVec2::RIGHT
    }
    FVec3 {
        zero = FVec3::ZERO, one = FVec3::ONE, forward = FVec3::FORWARD, back = FVec3::BACK,
        up = FVec3::UP, down = FVec3::DOWN, left = FVec3::LEFT, right = FVec3::RIGHT
    }
    UnitVec2 { up = UnitVec2::UP, down = UnitVec2::DOWN, left = UnitVec2::LEFT, right = UnitVec2::RIGHT }
    UnitVec3 {
        forward = UnitVec3::FORWARD, back = UnitVec3::BACK,
        up = UnitVec3::UP, down = UnitVec3::DOWN, left = UnitVec3::LEFT, right = UnitVec3::RIGHT
    }
    FQuat { identity = FQuat::IDENTITY => "No rotation. The <c>default</c> is all zeros, which is not valid" }
    Transform { identity = Transform::IDENTITY => "At the origin, and not turned" }
    WideUnit { Zero = WideUnit::ZERO => "0", One = WideUnit::ONE => "1" }
    SessionHeader { CurrentFormatVersion = FORMAT_VERSION => "The version of the number formats and their encoding" }
    Mover { Revision = Mover::REVISION => "The revision of the mover's design. Peers with the same one get the same bits" }
    Level { MaxTriangles = MAX_TRIANGLES as i32 => "The most triangles that a level can have" }
    Surface {
        Nothing = Surface::NOTHING => "The kind where nothing was met",
        Level = Surface::LEVEL => "The kind of the level's triangles",
        Capsule = Surface::CAPSULE => "The kind of <c>fObstacles.capsules</c>",
        Aabb = Surface::AABB => "The kind of <c>fObstacles.aabbs</c>",
        Obb = Surface::OBB => "The kind of <c>fObstacles.obbs</c>",
        Platform = Surface::PLATFORM => "The kind of <c>fObstacles.platforms</c>",
        LevelPlatform = Surface::LEVEL_PLATFORM => "The kind of <c>fObstacles.levelPlatforms</c>",
        None = Surface::NONE => "No surface: its normal is up, and the rest is 0"
    }
}
