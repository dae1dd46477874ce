//! Conversions from JavaScript's numbers. Each stores its result, or returns false if it has none.

use fmath::{Angle, AngleDelta, FQuat, Fixed, Unit, UnitVec2, UnitVec3};

use crate::words::store_some;

macro_rules! conversions {
    ($($name:ident($($number:ident),+) = $converted:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($number: f64),+) -> bool {
            store_some($converted.ok())
        }
    )*};
}

conversions! {
    fixed_from_number(value) = Fixed::from_f64(value);
    unit_from_number(value) = Unit::from_f64(value);
    angle_from_degrees_number(degrees) = Angle::from_degrees_f64(degrees);
    angle_from_radians_number(radians) = Angle::from_radians_f64(radians);
    angle_delta_from_degrees_number(degrees) = AngleDelta::from_degrees_f64(degrees);
    angle_delta_from_radians_number(radians) = AngleDelta::from_radians_f64(radians);
    unit2_from_numbers(x, y) = UnitVec2::from_f64([x, y]);
    unit3_from_numbers(x, y, z) = UnitVec3::from_f64([x, y, z]);
    quat_from_numbers(x, y, z, w) = FQuat::from_f64([x, y, z, w]);
}
