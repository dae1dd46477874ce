//! The core's values as the 32-bit words that cross to JavaScript.

use core::sync::atomic::{AtomicI32, Ordering};

use bytemuck::{Pod, must_cast, must_cast_slice};
use fmath::{
    Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Rng, Unit, UnitVec2, UnitVec3, WideVec3,
};

/// The words of the last result that was too large to return.
pub static RESULT: [AtomicI32; 8] = [const { AtomicI32::new(0) }; 8];

#[unsafe(no_mangle)]
extern "C" fn result_address() -> *const AtomicI32 {
    RESULT.as_ptr()
}

/// A value that JavaScript passes as `N` words.
pub trait FromWords<const N: usize> {
    fn from_words(words: [i32; N]) -> Self;
}

impl<T: Pod, const N: usize> FromWords<N> for T {
    #[inline(always)]
    fn from_words(words: [i32; N]) -> Self {
        must_cast(words)
    }
}

/// A value that JavaScript reads as words.
pub trait ToWords {
    /// Writes it to [`RESULT`] from index `at`, and returns the index after it.
    fn write(self, at: usize) -> usize;
}

/// A value that is returned as one word.
pub trait ToWord {
    fn to_word(self) -> i32;
}

macro_rules! one_word {
    ($($Type:ty),*) => {$(
        impl ToWord for $Type {
            #[inline(always)]
            fn to_word(self) -> i32 {
                must_cast(self)
            }
        }
    )*};
}

one_word!(i32, u32, Fixed, Unit, Angle, AngleDelta);

impl ToWord for bool {
    #[inline(always)]
    fn to_word(self) -> i32 {
        self.into()
    }
}

impl<T: ToWord> ToWords for T {
    #[inline(always)]
    fn write(self, at: usize) -> usize {
        RESULT[at].store(self.to_word(), Ordering::Relaxed);
        at + 1
    }
}

macro_rules! several_words {
    ($($Type:ty => |$value:ident| $plain:expr;)*) => {$(
        impl ToWords for $Type {
            #[inline(always)]
            fn write(self, at: usize) -> usize {
                let $value = self;
                must_cast_slice(&$plain).iter().fold(at, |at, &word: &i32| word.write(at))
            }
        }
    )*};
}

// Wide integers all take four words, so that JavaScript reads them in one way.
several_words! {
    FVec2 => |value| value.raw();
    FVec3 => |value| value.raw();
    UnitVec2 => |value| value.raw();
    UnitVec3 => |value| value.raw();
    FQuat => |value| value.raw();
    Rng => |value| value.raw();
    WideVec3 => |value| value.raw();
    [u32; 5] => |value| value;
    i64 => |value| [i128::from(value)];
    u64 => |value| [i128::from(value)];
    i128 => |value| [value];
}

impl<A: ToWords, B: ToWords> ToWords for (A, B) {
    #[inline(always)]
    fn write(self, at: usize) -> usize {
        self.1.write(self.0.write(at))
    }
}

impl<A: ToWords, B: ToWords, C: ToWords> ToWords for (A, B, C) {
    #[inline(always)]
    fn write(self, at: usize) -> usize {
        ((self.0, self.1), self.2).write(at)
    }
}

#[inline(always)]
pub fn word(value: impl ToWord) -> i32 {
    value.to_word()
}

#[inline(always)]
pub fn store(value: impl ToWords) {
    value.write(0);
}

#[inline(always)]
pub fn store_some(value: Option<impl ToWords>) -> bool {
    value.map(store).is_some()
}
