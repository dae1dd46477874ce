//! Our types beside glam's, and both as words, so that one loop serves every operation.

use fmath::{Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Unit, UnitVec2, UnitVec3};
use glam::{Quat, Vec2, Vec3};

/// A value of either side.
pub trait Words: Copy {
    type Word: Word;

    /// Its components, repeated to fill the array. Those of a tuple's members are summed.
    fn words(self) -> [Self::Word; 4];

    /// The words of a tuple's first member, or else [`words`](Self::words).
    fn first(self) -> [Self::Word; 4] {
        self.words()
    }

    /// The value with a word added to each component. Of a tuple, only the first member changes.
    fn plus(self, words: [Self::Word; 4]) -> Self;
}

/// A raw integer or a float.
pub trait Word: Copy + Default {
    fn times(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
}

impl Word for i32 {
    fn times(self, other: Self) -> Self {
        self.wrapping_mul(other)
    }

    fn add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

impl Word for f32 {
    fn times(self, other: Self) -> Self {
        self * other
    }

    fn add(self, other: Self) -> Self {
        self + other
    }
}

macro_rules! words {
    ($($Word:ident: $($Type:ty),+ => |$value:ident| $read:expr, |$words:pat_param| $write:expr;)+) => {$($(
        impl Words for $Type {
            type Word = $Word;

            #[inline(always)]
            fn words(self) -> [$Word; 4] {
                let $value = self;
                let own = $read;
                std::array::from_fn(|i| own[i % own.len()])
            }

            #[inline(always)]
            fn plus(self, words: [$Word; 4]) -> Self {
                let own = self.words();
                let $words = std::array::from_fn(|i| own[i].add(words[i]));
                $write
            }
        }
    )+)+};
}

words! {
    i32: i32 => |n| [n], |[n]| n;
    i32: Fixed, Unit, AngleDelta => |x| [x.raw()], |[raw]| Self::from_raw(raw);
    i32: Angle => |angle| [angle.raw() as i32], |[raw]| Self::from_raw(raw as u32);
    i32: FVec2, FVec3, UnitVec2, UnitVec3, FQuat => |v| v.raw(), |raw| Self::from_raw(raw);
    i32: bool => |yes| [i32::from(yes)], |[word]| word != 0;
    f32: f32 => |x| [x], |[x]| x;
    f32: Vec2, Vec3, Quat => |v| v.to_array(), |array| Self::from_array(array);
    f32: Answer => |yes| [f32::from(yes.0)], |[word]| Self(word != 0.0);
}

/// A `bool` on glam's side.
#[derive(Clone, Copy)]
pub struct Answer(pub bool);

/// A value of ours that glam has a type for.
pub trait Twin: Words<Word = i32> {
    type Float: Words<Word = f32>;

    fn float(self) -> Self::Float;
}

macro_rules! twins {
    ($($($Ours:ty),+ => $Float:ty, |$value:ident| $float:expr;)+) => {$($(
        impl Twin for $Ours {
            type Float = $Float;

            fn float(self) -> $Float {
                let $value = self;
                $float
            }
        }
    )+)+};
}

twins! {
    i32 => f32, |n| n as f32;
    bool => Answer, |yes| Answer(yes);
    Fixed, Unit => f32, |x| x.to_f32();
    Angle, AngleDelta => f32, |angle| angle.to_radians_f32();
    FVec2, UnitVec2 => Vec2, |v| v.to_f32().into();
    FVec3, UnitVec3 => Vec3, |v| v.to_f32().into();
    FQuat => Quat, |q| Quat::from_array(q.to_f32());
}

macro_rules! tuples {
    ($($($Rest:ident $index:tt)*;)+) => {$(
        impl<A: Words, $($Rest: Words<Word = A::Word>),*> Words for (A, $($Rest),*) {
            type Word = A::Word;

            #[inline(always)]
            fn words(self) -> [A::Word; 4] {
                std::array::from_fn(|i| self.0.words()[i]$(.add(self.$index.words()[i]))*)
            }

            fn first(self) -> [A::Word; 4] {
                self.0.words()
            }

            #[inline(always)]
            fn plus(self, words: [A::Word; 4]) -> Self {
                (self.0.plus(words), $(self.$index),*)
            }
        }

        impl<A: Twin, $($Rest: Twin),*> Twin for (A, $($Rest),*) {
            type Float = (A::Float, $($Rest::Float),*);

            fn float(self) -> Self::Float {
                (self.0.float(), $(self.$index.float()),*)
            }
        }
    )+};
}

tuples! { ; B 1; B 1 C 2; }
