//! Decimal text, as UTF-8 in the scratch memory.

use core::fmt::{self, Display, Write};
use core::str::FromStr;

use bytemuck::must_cast_slice_mut;
use fmath::{Fixed, ParseError, Unit};
use fmath_ops::Described;

use crate::scratch;
use crate::words::store;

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

/// Stores the value and returns 0, or writes what is wrong and returns the length of that.
fn parse<T: FromStr<Err = ParseError> + Described<Value = T>>(length: usize) -> usize {
    with_bytes(|bytes| {
        let text = bytes.get(..length).filter(|text| text.is_ascii());
        // SAFETY: ASCII is UTF-8. The checked conversion would add a decoder to the download.
        let text = text.map(|text| unsafe { str::from_utf8_unchecked(text) });
        let parsed = text.map_or(Err(ParseError::UnexpectedCharacter), T::from_str);
        parsed
            .map(|value| store::<T>(value, &mut 0))
            .err()
            .map_or(0, |error| print(bytes, &error))
    })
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
