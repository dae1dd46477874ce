//! Random arguments at three scales.

use fmath::{Angle, FQuat, FVec2, FVec3, Fixed, Rng, Unit, UnitVec2, UnitVec3};

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// Points within ±500, offsets within ±20, factors within ±8, and any direction or rotation.
    Game,
    /// Numbers within ±1/256, and directions and rotations within a tenth of a degree of one.
    Tiny,
    /// Any number, so that many results saturate.
    Full,
}

pub struct Draw {
    pub rng: Rng,
    pub scale: Scale,
}

/// A raw number that is not 0, within `limit` at game scale.
fn raw(draw: &mut Draw, limit: i32) -> i32 {
    let raw = match draw.scale {
        Scale::Game => draw.rng.range(-limit << 16, limit << 16),
        Scale::Tiny => draw.rng.range(-256, 256),
        Scale::Full => draw.rng.next_u32() as i32,
    };
    if raw == 0 { 1 } else { raw }
}

pub fn factor(draw: &mut Draw) -> Fixed {
    Fixed::from_raw(raw(draw, 8))
}

pub fn length(draw: &mut Draw) -> Fixed {
    Fixed::from_raw(raw(draw, 20)).abs()
}

pub fn whole(draw: &mut Draw) -> i32 {
    raw(draw, 8) >> 16 | 1
}

pub fn fraction(draw: &mut Draw) -> Fixed {
    draw.rng.fixed_range(Fixed::ZERO, Fixed::ONE)
}

/// From -1 to 2.
pub fn overshoot(draw: &mut Draw) -> Fixed {
    draw.rng.fixed_range(Fixed::NEG_ONE, Fixed::TWO)
}

pub fn cosine(draw: &mut Draw) -> Unit {
    angle(draw).cos()
}

pub fn angle(draw: &mut Draw) -> Angle {
    draw.rng.angle() / if draw.scale == Scale::Tiny { 3600 } else { 1 }
}

/// A tick's turn: up to 10° at game scale.
pub fn turn(draw: &mut Draw) -> Angle {
    angle(draw) / if draw.scale == Scale::Game { 36 } else { 2 }
}

pub fn rotation(draw: &mut Draw) -> FQuat {
    FQuat::angle_axis(angle(draw), draw.rng.direction3())
}

macro_rules! vectors {
    ($($module:ident: $Vector:ident, $Direction:ident, |$draw:ident| $direction:expr;)+) => {$(
        pub mod $module {
            use super::*;

            pub fn point(draw: &mut Draw) -> $Vector {
                $Vector::from_raw(std::array::from_fn(|_| raw(draw, 500)))
            }

            pub fn offset(draw: &mut Draw) -> $Vector {
                $Vector::from_raw(std::array::from_fn(|_| raw(draw, 20)))
            }

            pub fn low(draw: &mut Draw) -> $Vector {
                -point(draw).abs()
            }

            pub fn high(draw: &mut Draw) -> $Vector {
                point(draw).abs()
            }

            pub fn direction($draw: &mut Draw) -> $Direction {
                $direction
            }
        }
    )+};
}

vectors! {
    two: FVec2, UnitVec2, |draw| UnitVec2::from_angle(angle(draw));
    three: FVec3, UnitVec3, |draw| match draw.scale {
        Scale::Tiny => rotation(draw) * UnitVec3::FORWARD,
        _ => draw.rng.direction3(),
    };
}
