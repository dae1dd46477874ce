//! Decimal text, as UTF-8 in the scratch memory.

use core::fmt::{self, Display, Write};
use core::str::FromStr;

use bytemuck::must_cast_slice_mut;
use fmath::internals::stored::{Literal, Scalar, unit_length};
use fmath::{Angle, AngleDelta, FQuat, Fixed, ParseError, TurnRate, Unit};
use fmath_ops::Described;

use crate::scratch;
use crate::words::{store, store_some};

/// The part of the scratch memory that is still to be written.
struct Room<'a>(&'a mut [u8]);

impl Write for Room<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let taken = self.0.split_off_mut(..text.len()).ok_or(fmt::Error)?;
        taken.copy_from_slice(text.as_bytes());
        Ok(())
    }
}

/// Writes `value`, and returns its length.
fn print(bytes: &mut [u8], value: &dyn Display) -> usize {
    let (size, mut room) = (bytes.len(), Room(bytes));
    // The scratch memory is far longer than any number or message.
    let _ = write!(room, "{value}");
    size - room.0.len()
}

fn with_bytes(work: impl FnOnce(&mut [u8]) -> usize) -> usize {
    scratch::with(|scratch| work(must_cast_slice_mut(&mut scratch.words)))
}

/// Has `keep` store the value and returns 0, or writes what is wrong and returns the length of that.
fn read<T: FromStr<Err = ParseError>>(length: usize, keep: impl FnOnce(T)) -> usize {
    with_bytes(|bytes| {
        let text = bytes
            .get(..length)
            .and_then(|text| str::from_utf8(text).ok());
        let parsed = text.map_or(Err(ParseError::UnexpectedCharacter), T::from_str);
        parsed
            .map(keep)
            .err()
            .map_or(0, |error| print(bytes, &error))
    })
}

fn parse<T: FromStr<Err = ParseError> + Described<Value = T>>(length: usize) -> usize {
    read(length, |value| store::<T>(value, &mut 0))
}

/// Stores a value of tuning data, and after it whether it was given raw.
pub fn stored<T: Scalar + Described<Value = T>>(length: usize) -> usize {
    read(length, |Literal { value, is_raw }| {
        let mut at = 0;
        store::<T>(value, &mut at);
        store::<bool>(is_raw, &mut at);
    })
}

/// Stores the components of a direction or a rotation of tuning data. Those that it lacks are 0.
#[unsafe(no_mangle)]
extern "C" fn stored_unit_length(is_raw: i32, x: i32, y: i32, z: i32, w: i32) -> bool {
    let literal = |raw| Literal {
        value: Unit::from_raw(raw),
        is_raw: is_raw != 0,
    };
    store_some::<FQuat>(unit_length([x, y, z, w].map(literal)).map(FQuat::from_raw))
}

#[unsafe(no_mangle)]
extern "C" fn fixed_parse(length: usize) -> usize {
    parse::<Fixed>(length)
}

#[unsafe(no_mangle)]
extern "C" fn unit_parse(length: usize) -> usize {
    parse::<Unit>(length)
}

#[unsafe(no_mangle)]
extern "C" fn fixed_format(raw: i32) -> usize {
    with_bytes(|bytes| print(bytes, &Fixed::from_raw(raw)))
}

#[unsafe(no_mangle)]
extern "C" fn unit_format(raw: i32) -> usize {
    with_bytes(|bytes| print(bytes, &Unit::from_raw(raw)))
}

#[unsafe(no_mangle)]
extern "C" fn angle_parse(length: usize) -> usize {
    parse::<Angle>(length)
}

#[unsafe(no_mangle)]
extern "C" fn angle_delta_parse(length: usize) -> usize {
    parse::<AngleDelta>(length)
}

#[unsafe(no_mangle)]
extern "C" fn angle_format(raw: u32) -> usize {
    with_bytes(|bytes| print(bytes, &format_args!("{:#}", Angle::from_raw(raw))))
}

#[unsafe(no_mangle)]
extern "C" fn angle_delta_format(raw: i32) -> usize {
    with_bytes(|bytes| print(bytes, &format_args!("{:#}", AngleDelta::from_raw(raw))))
}

#[unsafe(no_mangle)]
extern "C" fn turn_rate_parse(length: usize) -> usize {
    parse::<TurnRate>(length)
}

#[unsafe(no_mangle)]
extern "C" fn turn_rate_format(raw: i32) -> usize {
    with_bytes(|bytes| print(bytes, &format_args!("{:#}", TurnRate::from_raw(raw))))
}
