//! The tokens of one line of JSON. Each method gives `None` for what it does not know to be right.

use std::borrow::Cow;

use serde::Deserialize;

/// The text that has not been read yet.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub(super) &'a [u8]);

impl<'a> Cursor<'a> {
    /// Says whether there were any.
    #[inline(always)]
    pub(super) fn skip_spaces(&mut self) -> bool {
        let before = self.0.len();
        while let [b' ' | b'\t' | b'\r', rest @ ..] = self.0 {
            self.0 = rest;
        }
        self.0.len() < before
    }

    /// Takes `byte` if it is next after any spaces.
    #[inline(always)]
    pub(super) fn take(&mut self, byte: u8) -> Option<()> {
        if self.0.first() != Some(&byte) {
            self.skip_spaces();
        }
        self.0 = self.0.strip_prefix(&[byte])?;
        Some(())
    }

    /// Takes `text` in quotes if it is next. It must have nothing that JSON escapes.
    #[inline(always)]
    pub(super) fn take_quoted(&mut self, text: &[u8]) -> bool {
        let quoted = self.0.split_at_checked(text.len() + 2);
        let is_next = |inner: &[u8]| inner.iter().zip(text).all(|(a, b)| a == b);
        match quoted {
            Some(([b'"', inner @ .., b'"'], rest)) if is_next(inner) => self.0 = rest,
            _ => return false,
        }
        true
    }

    /// Calls `item` at each item of an array or an object, up to the bracket that closes it.
    #[inline(always)]
    pub(super) fn items(
        &mut self,
        [open, close]: [u8; 2],
        mut item: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.take(open)?;
        if self.take(close).is_some() {
            return Some(());
        }
        loop {
            item(self)?;
            if self.take(b',').is_none() {
                return self.take(close);
            }
        }
    }

    /// Any value, by the general parser.
    #[inline(always)]
    pub(super) fn value<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let value;
        (value, self.0) = first_value(self.0)?;
        Some(value)
    }

    #[inline(always)]
    pub(super) fn string(&mut self) -> Option<Cow<'a, [u8]>> {
        let text = self.0.strip_prefix(b"\"")?;
        let is_special = |byte: &u8| !(b' '..=b'~').contains(byte) || matches!(byte, b'"' | b'\\');
        match text.split_at(text.iter().position(is_special)?) {
            (plain, [b'"', rest @ ..]) => {
                self.0 = rest;
                Some(plain.into())
            }
            _ => Some(self.value::<String>()?.into_bytes().into()),
        }
    }
}

/// Apart from the cursor, so that the cursor can stay in registers.
#[inline(never)]
fn first_value<'a, T: Deserialize<'a>>(text: &'a [u8]) -> Option<(T, &'a [u8])> {
    let mut values = serde_json::Deserializer::from_slice(text).into_iter();
    Some((values.next()?.ok()?, &text[values.byte_offset()..]))
}
