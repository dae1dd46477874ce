//! Writes the shortest decimal that reads back to the same bits.

use core::fmt::{self, Debug, Display, Formatter, Write};

use super::angles::write_degrees;
use crate::{Angle, AngleDelta, Fixed, Unit};

/// A `Fixed` has at most 5 digits before the point, and a `Unit` at most 30 after it.
const WHOLE_DIGITS: usize = 5;
const MOST_PLACES: usize = 30;

/// The fewest places at which some decimal is under half a raw unit from `magnitude / 2^bits`, and
/// so reads back to it. That happens by 10 places, where no decimal is exactly half a unit away.
fn shortest_places(magnitude: u32, bits: u32) -> usize {
    let one = 1u64 << bits;
    let (mut places, mut rest, mut raw_unit) = (0, u64::from(magnitude) % one, 1);
    while 2 * rest.min(one - rest) >= raw_unit {
        (places, rest, raw_unit) = (places + 1, rest * 10 % one, raw_unit * 10);
    }
    places
}

/// The digits of `magnitude / 2^bits` rounded to `places`, ties to an even digit.
fn digits(magnitude: u32, bits: u32, places: usize) -> [u8; WHOLE_DIGITS + MOST_PLACES] {
    let mut all = [0; WHOLE_DIGITS + MOST_PLACES];
    // Divided by 10^5 the value is a fraction, and each multiplication by 10 lifts out a digit.
    let one = 10u64.pow(WHOLE_DIGITS as u32) << bits;
    let (mut rest, mut last) = (u64::from(magnitude), 0);
    let kept = &mut all[..WHOLE_DIGITS + places.min(MOST_PLACES)];
    for digit in kept.iter_mut() {
        (last, rest) = (rest * 10 / one, rest * 10 % one);
        *digit = last as u8;
    }
    if 2 * rest + (last & 1) > one {
        for digit in kept.iter_mut().rev() {
            *digit = (*digit + 1) % 10;
            if *digit != 0 {
                break;
            }
        }
    }
    all
}

fn repeat(f: &mut Formatter<'_>, character: char, count: usize) -> fmt::Result {
    (0..count).try_for_each(|_| f.write_char(character))
}

/// Honours precision, width, fill and sign as floats do. `Formatter::pad_integral` cannot serve,
/// because it wants the text whole, and a precision can make that any length.
fn write_number(f: &mut Formatter<'_>, raw: i32, bits: u32) -> fmt::Result {
    let places = f
        .precision()
        .unwrap_or_else(|| shortest_places(raw.unsigned_abs(), bits));
    let digits = digits(raw.unsigned_abs(), bits, places);
    let first = digits
        .iter()
        .take(WHOLE_DIGITS - 1)
        .take_while(|&&digit| digit == 0)
        .count();
    let sign = if raw < 0 {
        "-"
    } else if f.sign_plus() {
        "+"
    } else {
        ""
    };
    let padding = f
        .width()
        .unwrap_or(0)
        .saturating_sub(sign.len() + WHOLE_DIGITS - first + usize::from(places > 0) + places);
    let (before, zeros, after) = match f.align() {
        _ if f.sign_aware_zero_pad() => (0, padding, 0),
        Some(fmt::Alignment::Left) => (0, 0, padding),
        Some(fmt::Alignment::Center) => (padding / 2, 0, padding.div_ceil(2)),
        _ => (padding, 0, 0),
    };
    let fill = f.fill();
    repeat(f, fill, before)?;
    f.write_str(sign)?;
    repeat(f, '0', zeros)?;
    for i in first..WHOLE_DIGITS + places {
        if i == WHOLE_DIGITS {
            f.write_char('.')?;
        }
        f.write_char(char::from(b'0' + digits.get(i).unwrap_or(&0)))?;
    }
    repeat(f, fill, after)
}

/// Writes `(a, b, c)`, with the formatter's options applied to each component.
pub fn write_tuple(f: &mut Formatter<'_>, components: &[impl Display]) -> fmt::Result {
    for (i, component) in components.iter().enumerate() {
        f.write_str(if i == 0 { "(" } else { ", " })?;
        component.fmt(f)?;
    }
    f.write_str(")")
}

/// The shortest decimal that parses back to the same bits, or as many places as `{:.3}` asks for.
impl Display for Fixed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_number(f, self.raw(), Self::FRACTION_BITS)
    }
}

/// As for [`Fixed`].
impl Display for Unit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_number(f, self.raw(), Self::FRACTION_BITS)
    }
}

impl Debug for Fixed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl Debug for Unit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

macro_rules! print_as_degrees {
    ($($Type:ident),+) => {$(
        /// Degrees, to the precision of a [`Fixed`]. With `{:#}`, the shortest degrees that parse
        /// back to the same bits, such as `22.5deg`.
        impl Display for $Type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                if f.alternate() && f.precision().is_none() {
                    return write_degrees(f, self.wide());
                }
                Display::fmt(&self.to_degrees(), f)?;
                f.write_char('°')
            }
        }

        /// Degrees and the raw value, so that unequal angles never look alike.
        impl Debug for $Type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                write!(f, "{self} ({} raw)", self.raw())
            }
        }
    )+};
}

print_as_degrees!(Angle, AngleDelta);
