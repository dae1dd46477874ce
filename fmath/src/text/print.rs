//! Writes the shortest decimal that reads back to the same bits.

use core::fmt::{self, Debug, Display, Formatter, Write};

use crate::kernel::round::divide;
use crate::{Angle, AngleDelta, Fixed, Unit};

/// The magnitude `units / 10^places`, followed by `zeros` more zeros.
#[derive(Clone, Copy)]
struct Decimal {
    units: u128,
    places: u32,
    zeros: usize,
}

impl Decimal {
    /// `magnitude / 2^bits` to `places` decimals, ties to an even digit.
    fn rounded(magnitude: u32, bits: u32, places: usize) -> Self {
        // The expansion ends after `bits` places, and 10^places = 5^places · 2^places.
        let exact_places = places.min(bits as usize) as u32;
        let scaled = u128::from(magnitude) * 5u128.pow(exact_places);
        let dropped = bits - exact_places;
        let (below, twice_rest) = (scaled >> dropped, 2 * (scaled % (1 << dropped)));
        let units = below + u128::from(twice_rest + (below & 1) > 1 << dropped);
        Self {
            units,
            places: exact_places,
            zeros: places - exact_places as usize,
        }
    }

    /// Of the decimals that read back to `magnitude / 2^bits`, the nearest with the fewest places.
    fn shortest(magnitude: u32, bits: u32) -> Self {
        let mut decimal = Self::rounded(magnitude, bits, 0);
        // 10^-places falls below a raw unit by 5 places for Q16 and 10 for Q30, which ends the search.
        while decimal.places < 10
            && divide((decimal.units << bits) as i64, 10i64.pow(decimal.places))
                != i64::from(magnitude)
        {
            decimal = Self::rounded(magnitude, bits, decimal.places as usize + 1);
        }
        decimal
    }

    fn width(self) -> usize {
        let digits = self.units.checked_ilog10().unwrap_or(0).max(self.places) + 1;
        digits as usize + usize::from(self.places > 0) + self.zeros
    }

    fn write(self, f: &mut Formatter<'_>) -> fmt::Result {
        let digits = self.width() - self.zeros - usize::from(self.places > 0);
        for place in (0..digits as u32).rev() {
            if place + 1 == self.places {
                f.write_char('.')?;
            }
            f.write_char(char::from(
                b'0' + (self.units / 10u128.pow(place) % 10) as u8,
            ))?;
        }
        repeat(f, '0', self.zeros)
    }
}

fn repeat(f: &mut Formatter<'_>, character: char, count: usize) -> fmt::Result {
    (0..count).try_for_each(|_| f.write_char(character))
}

/// Honours precision, width, fill and sign as floats do. `Formatter::pad_integral` cannot serve,
/// because it wants the text whole, and a precision can make that any length.
fn write_number(f: &mut Formatter<'_>, raw: i32, bits: u32) -> fmt::Result {
    let decimal = match f.precision() {
        Some(places) => Decimal::rounded(raw.unsigned_abs(), bits, places),
        None => Decimal::shortest(raw.unsigned_abs(), bits),
    };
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
        .saturating_sub(sign.len() + decimal.width());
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
    decimal.write(f)?;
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
        /// Degrees, to the precision of a [`Fixed`].
        impl Display for $Type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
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
