//! A player's input, made ready for the wire.
//!
//! Sticks and 3D directions are packed as a ring and a place on it. Unlike a square grid, rings give
//! every code a value of its own, and give a stick no corners in which to run faster.

use crate::event::{Kind, report_if};
use crate::kernel::arrays::Each;
use crate::kernel::normalize::keep_unit;
use crate::kernel::products::{dot, widen};
use crate::kernel::round::{divide_unsigned, shift};
use crate::kernel::sqrt::length;
use crate::{Angle, FVec2, Fixed, UnitVec2, UnitVec3};

impl FVec2 {
    /// A stick with a round dead zone: zero up to a length of `inner`, rising evenly to a length of
    /// 1 at `outer` and beyond, in the same direction. Within 2 raw, and never longer than 1.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn dead_zone(self, inner: Fixed, outer: Fixed) -> Self {
        const ONE: i64 = 1 << 30;
        report_if(inner < Fixed::ZERO || outer < inner, Kind::OutOfDomain);
        let inner = inner.max(Fixed::ZERO);
        if self.is_within_distance(Self::ZERO, inner) {
            return Self::ZERO;
        }
        let direction = self.normalize().raw();
        // The length, with 30 more bits than `length` gives.
        let beyond = dot(self.raw(), direction) - inner.wide() * ONE;
        let width = outer.wide() - inner.wide();
        let push = if width > 0 {
            (beyond / width).clamp(0, ONE)
        } else {
            ONE
        };
        Self::from_raw(widen(direction).each(|c| (c * push / (1 << 44)) as i32))
    }
}

/// Which of `count` even places round the circle is nearest.
#[inline]
fn place_of(angle: Angle, count: u32) -> u32 {
    match shift(angle.wide() * i64::from(count), 32) as u32 {
        place if place == count => 0,
        place => place,
    }
}

#[inline]
fn angle_of(place: u32, count: u32) -> Angle {
    Angle::from_raw(divide_unsigned(u64::from(place) << 32, count.into()) as u32)
}

/// The codes of a stick: 0 for rest, then each ring from the inside out, then seven spare ones.
///
/// Ring k has 8k places, so the axes and diagonals are on each, and mirror images pack alike. That
/// cannot fill a power of two: the outer ring takes the codes left over, but for the last seven.
/// Those stand for 1 to 7 raw along +X, so that even they come back.
#[derive(Clone, Copy)]
struct StickCodes {
    rings: u32,
    first_spare: u32,
}

impl StickCodes {
    const fn new(bits: u32) -> Self {
        Self {
            rings: (1 << (bits / 2 - 1)) - 1,
            first_spare: (1 << bits) - 7,
        }
    }

    /// The first code of a ring from 1 up, and how many it has.
    fn ring(self, ring: u32) -> (u32, u32) {
        let first = 1 + 4 * ring * (ring - 1);
        (
            first,
            if ring == self.rings {
                self.first_spare - first
            } else {
                8 * ring
            },
        )
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn pack(self, stick: FVec2) -> u32 {
        let [x, y] = widen(stick.raw());
        match shift(length([x, y, 0]).min(1 << 16) * i64::from(self.rings), 16) {
            0 if y == 0 && (1..=7).contains(&x) => self.first_spare + (x as u32 - 1),
            0 => 0,
            ring => {
                let (first, count) = self.ring(ring as u32);
                first + place_of(Angle::of_point(y, x), count)
            }
        }
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn unpack(self, code: u32) -> FVec2 {
        if code == 0 || code >= self.first_spare {
            return FVec2::from_raw([(code + 1).saturating_sub(self.first_spare) as i32, 0]);
        }
        let ring = code.isqrt().div_ceil(2).min(self.rings);
        let (first, count) = self.ring(ring);
        let direction = widen(UnitVec2::from_angle(angle_of(code - first, count)).raw());
        FVec2::from_raw(
            direction.each(|c| (c * i64::from(ring) / (i64::from(self.rings) << 14)) as i32),
        )
    }
}

/// The codes of a 3D direction: each ring of latitude from +Y down to the horizon, then each from
/// -Y up to just under it.
///
/// Ring k from a pole has 4k places, counted from +Z toward +X. That would be two codes too many, so
/// the ring next to each pole has 3.
#[derive(Clone, Copy)]
struct SphereCodes {
    horizon: u32,
    first_below: u32,
}

impl SphereCodes {
    const fn new(bits: u32) -> Self {
        let horizon = 1 << (bits / 2 - 1);
        Self {
            horizon,
            first_below: 2 * horizon * (horizon + 1),
        }
    }

    /// The first code of a ring in the upper half, and how many it has.
    fn ring(ring: u32) -> (u32, u32) {
        match ring {
            0 => (0, 1),
            1 => (1, 3),
            _ => (2 * ring * (ring - 1), 4 * ring),
        }
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn pack(self, direction: UnitVec3) -> u32 {
        let [x, y, z] = widen(direction.raw());
        let ring = place_of(
            Angle::of_point(length([x, 0, z]), y.abs()),
            4 * self.horizon,
        );
        let (first, count) = Self::ring(ring);
        let half = if y < 0 && ring < self.horizon {
            self.first_below
        } else {
            0
        };
        half + first + place_of(Angle::of_point(x, z), count)
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn unpack(self, code: u32) -> UnitVec3 {
        let (code, sign) = code
            .checked_sub(self.first_below)
            .map_or((code, 1), |code| (code, -1));
        let ring = (2 * code + 1).isqrt().div_ceil(2).min(code);
        let (first, count) = Self::ring(ring);
        let [[height, radius], [z, x]] = [(ring, 4 * self.horizon), (code - first, count)]
            .each(|(place, count)| widen(UnitVec2::from_angle(angle_of(place, count)).raw()));
        let direction = [shift(x * radius, 30), sign * height, shift(z * radius, 30)];
        UnitVec3::from_raw(keep_unit(direction, UnitVec3::FORWARD.raw()))
    }
}

macro_rules! packing {
    ($Code:ident, $pack:ident, $unpack:ident, $pack_stick:ident, $unpack_stick:ident, $angle:literal, $sphere:literal, $stick:literal) => {
        impl Angle {
            #[doc = concat!("The code of the nearest angle that a `", stringify!($Code), "` holds, within ", $angle, ".")]
            #[inline]
            pub const fn $pack(self) -> $Code {
                shift(self.wide(), 32 - $Code::BITS) as $Code
            }

            /// The angle of a code. Packing it gives that code.
            #[inline]
            pub const fn $unpack(code: $Code) -> Self {
                Self::from_raw((code as u32) << (32 - $Code::BITS))
            }
        }

        impl UnitVec2 {
            #[doc = concat!("The code of this direction's angle, within ", $angle, ". The axes come back exactly.")]
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn $pack(self) -> $Code {
                self.to_angle().$pack()
            }

            /// The direction of a code. Packing it gives that code.
            #[inline]
            pub fn $unpack(code: $Code) -> Self {
                Self::from_angle(Angle::$unpack(code))
            }
        }

        impl UnitVec3 {
            #[doc = concat!("The code of a direction within ", $sphere, " of this one. The axes come back exactly, and a level direction stays level.")]
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn $pack(self) -> $Code {
                SphereCodes::new($Code::BITS).pack(self.checked()) as $Code
            }

            /// The direction of a code. Every code gives a valid one, and packing it gives that code.
            #[inline]
            pub fn $unpack(code: $Code) -> Self {
                SphereCodes::new($Code::BITS).unpack(code.into())
            }
        }

        impl FVec2 {
            #[doc = concat!("The code of a stick within ", $stick, " of this one, shortened to a length of 1. Rest is code 0. It and the ends of the axes come back exactly.")]
            #[inline]
            pub fn $pack_stick(self) -> $Code {
                StickCodes::new($Code::BITS).pack(self) as $Code
            }

            /// The stick of a code. None is longer than 1, and packing it gives that code.
            #[inline]
            pub fn $unpack_stick(code: $Code) -> Self {
                StickCodes::new($Code::BITS).unpack(code.into())
            }
        }
    };
}

packing!(
    u8,
    pack8,
    unpack8,
    pack_stick8,
    unpack_stick8,
    "0.71°",
    "15°",
    "0.1"
);
packing!(
    u16,
    pack16,
    unpack16,
    pack_stick16,
    unpack_stick16,
    "0.0028°",
    "0.94°",
    "0.0055"
);
