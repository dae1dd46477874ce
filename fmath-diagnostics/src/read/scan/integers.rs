//! Whole numbers, which are nearly all of a trace's text.

use super::cursor::Cursor;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 255;

impl Cursor<'_> {
    /// A whole number, which may end in `.0`.
    #[inline]
    pub(super) fn integer(&mut self) -> Option<i64> {
        self.skip_spaces();
        let (sign, mut rest) = match self.0 {
            [b'-', rest @ ..] => (-1, rest),
            rest => (1, rest),
        };
        let (mut magnitude, start) = (0_u64, rest);
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            magnitude = magnitude
                .wrapping_mul(10)
                .wrapping_add(u64::from(digit - b'0'));
            rest = after;
        }
        self.0 = match start.len() - rest.len() {
            2.. if start[0] == b'0' => return None,
            1..=10 => rest.strip_prefix(b".0").unwrap_or(rest),
            // With a fraction, it would be whatever a float makes of it.
            11..=19 => rest,
            _ => return None,
        };
        Some(sign * i64::try_from(magnitude).ok()?)
    }

    /// Puts an array of them at the start of `out`, if they fit, and gives their number.
    /// `is_spaced` is a guess at whether a space follows each comma.
    #[inline(always)]
    pub(super) fn integers(&mut self, out: &mut [i64], is_spaced: bool) -> Option<usize> {
        let plain = self.0.strip_prefix(b"[").and_then(|text| match is_spaced {
            true => plain_array(text, out, b", "),
            false => plain_array(text, out, b","),
        });
        let count;
        (*self, count) = plain.or_else(|| any_array(*self, out))?;
        Some(count)
    }
}

#[inline(never)]
fn any_array<'a>(mut cursor: Cursor<'a>, out: &mut [i64]) -> Option<(Cursor<'a>, usize)> {
    let mut count = 0;
    cursor.items(*b"[]", |cursor| {
        *out.get_mut(count)? = cursor.integer()?;
        count += 1;
        Some(())
    })?;
    Some((cursor, count))
}

/// The rest of an array whose integers have up to 10 digits and only `separator` between them.
#[inline(never)]
fn plain_array<'a, const N: usize>(
    mut text: &'a [u8],
    out: &mut [i64],
    separator: &[u8; N],
) -> Option<(Cursor<'a>, usize)> {
    for (index, slot) in out.iter_mut().enumerate() {
        let Some(window) = text.first_chunk::<16>() else {
            let rest = &mut out[index..];
            return last_integers(Cursor(text), rest).map(|(end, count)| (end, index + count));
        };
        // Many are one digit, and a predicted branch need not wait for their length.
        if window[1..].starts_with(separator) && window[0].is_ascii_digit() {
            *slot = i64::from(window[0] - b'0');
            text = &text[1 + N..];
            continue;
        }
        let length;
        (*slot, length) = short_integer(window)?;
        if !window[length..].starts_with(separator) {
            return (window[length] == b']').then(|| (Cursor(&text[length + 1..]), index + 1));
        }
        text = &text[length + N..];
    }
    None
}

/// Those that are too near the end of the line for a whole window.
#[inline(never)]
fn last_integers<'a>(mut cursor: Cursor<'a>, out: &mut [i64]) -> Option<(Cursor<'a>, usize)> {
    for (index, slot) in out.iter_mut().enumerate() {
        *slot = cursor.integer()?;
        if cursor.take(b',').is_none() {
            return cursor.take(b']').map(|()| (cursor, index + 1));
        }
    }
    None
}

/// The integer of up to 10 digits at the start of `text`, and its length.
#[inline(always)]
fn short_integer(text: &[u8; 16]) -> Option<(i64, usize)> {
    let is_negative = text[0] == b'-';
    // A minus sign counts as a leading zero, so that the load need not wait for it.
    let zeros = (ONES * u64::from(b'0'))
        ^ if is_negative {
            u64::from(b'0' ^ b'-')
        } else {
            0
        };
    let eight = u64::from_le_bytes(*text.first_chunk()?);
    // The top bit of each byte but the first that is no digit. A carry can only spoil later ones.
    let after_first = (eight ^ (ONES * u64::from(b'0'))) >> 8;
    let others = (after_first.wrapping_add(ONES * 0x76) | after_first) & (ONES * 0x80) >> 8;
    let (mut magnitude, mut length);
    if others != 0 {
        length = 1 + others.trailing_zeros() as usize / 8;
        magnitude = value_of((eight ^ zeros) << (64 - 8 * length));
    } else {
        (magnitude, length) = (value_of(eight ^ zeros), 8);
        while length < 11 && text[length].is_ascii_digit() {
            magnitude = 10 * magnitude + i64::from(text[length] - b'0');
            length += 1;
        }
    }
    let first = text[usize::from(is_negative)];
    let is_right = matches!(first, b'1'..=b'9') || first == b'0' && length == 1;
    is_right.then_some((if is_negative { -magnitude } else { magnitude }, length))
}

/// Eight digits, the first in the lowest byte. Each step joins neighbours: pairs, fours, then all.
#[inline(always)]
fn value_of(digits: u64) -> i64 {
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32).cast_signed()
}
