//! How the core's types are read from and written as raw integers.

use std::fmt;

use fmath::{
    Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Rng, Unit, UnitVec2, UnitVec3, WideVec3,
};

use super::{CallError, Output};

/// The type of an argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "most are named after a type of the core")]
pub enum Type {
    /// An `i32`.
    Int,
    /// A `u32`.
    Uint,
    /// An integer of more than 32 bits.
    Wide,
    Bool,
    Fixed,
    Unit,
    Angle,
    AngleDelta,
    Vec2,
    Vec3,
    Unit2,
    Unit3,
    Quat,
    WideVec3,
    Rng,
    Text,
    /// A length, and then that many items.
    List(&'static Type),
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(item) => write!(f, "[{item}]"),
            Self::AngleDelta => f.write_str("angle_delta"),
            Self::WideVec3 => f.write_str("wide_vec3"),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}

/// A value that can be written as raw integers.
pub trait Value {
    const TYPE: Type;
    fn write(self, numbers: &mut Vec<i128>);
}

/// A value that can be read from raw integers.
#[doc(hidden)]
pub trait Argument: Sized {
    const TYPE: Type;
    fn read(numbers: &mut &[i64]) -> Result<Self, CallError>;
}

fn read_word<Word: TryFrom<i64>>(
    numbers: &mut &[i64],
    expected: &'static str,
) -> Result<Word, CallError> {
    let &value = numbers.split_off_first().ok_or(CallError::ArgumentCount)?;
    Word::try_from(value).map_err(|_| CallError::OutOfRange { value, expected })
}

macro_rules! made_of_words {
    ($($Rust:ident as $Type:ident: [$Word:ident; $N:literal], $from_words:expr, $to_words:expr;)*) => {$(
        impl Argument for $Rust {
            const TYPE: Type = Type::$Type;
            fn read(numbers: &mut &[i64]) -> Result<Self, CallError> {
                let mut words: [$Word; $N] = [0; $N];
                for word in &mut words {
                    *word = read_word(numbers, stringify!($Word))?;
                }
                Ok($from_words(words))
            }
        }

        impl Value for $Rust {
            const TYPE: Type = Type::$Type;
            fn write(self, numbers: &mut Vec<i128>) {
                let to_words: fn(Self) -> [$Word; $N] = $to_words;
                numbers.extend(to_words(self).map(i128::from));
            }
        }
    )*};
}

made_of_words! {
    i32 as Int: [i32; 1], |[word]: [i32; 1]| word, |value| [value];
    u32 as Uint: [u32; 1], |[word]: [u32; 1]| word, |value| [value];
    Fixed as Fixed: [i32; 1], |[raw]: [i32; 1]| Fixed::from_raw(raw), |value| [value.raw()];
    Unit as Unit: [i32; 1], |[raw]: [i32; 1]| Unit::from_raw(raw), |value| [value.raw()];
    Angle as Angle: [u32; 1], |[raw]: [u32; 1]| Angle::from_raw(raw), |value| [value.raw()];
    AngleDelta as AngleDelta: [i32; 1], |[raw]: [i32; 1]| AngleDelta::from_raw(raw), |value| [value.raw()];
    FVec2 as Vec2: [i32; 2], FVec2::from_raw, FVec2::raw;
    FVec3 as Vec3: [i32; 3], FVec3::from_raw, FVec3::raw;
    UnitVec2 as Unit2: [i32; 2], UnitVec2::from_raw, UnitVec2::raw;
    UnitVec3 as Unit3: [i32; 3], UnitVec3::from_raw, UnitVec3::raw;
    FQuat as Quat: [i32; 4], FQuat::from_raw, FQuat::raw;
    Rng as Rng: [u32; 4], Rng::from_raw, Rng::raw;
}

macro_rules! one_number {
    ($($Rust:ident as $Type:ident),*) => {$(
        impl Value for $Rust {
            const TYPE: Type = Type::$Type;
            fn write(self, numbers: &mut Vec<i128>) {
                numbers.push(self.into());
            }
        }
    )*};
}

one_number!(bool as Bool, i64 as Wide, u64 as Wide, i128 as Wide);

impl Value for WideVec3 {
    const TYPE: Type = Type::WideVec3;
    fn write(self, numbers: &mut Vec<i128>) {
        numbers.extend(self.raw().map(i128::from));
    }
}

impl<T: Value> Value for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);
    fn write(self, numbers: &mut Vec<i128>) {
        numbers.push(self.len() as i128);
        self.into_iter().for_each(|item| item.write(numbers));
    }
}

impl<T: Argument> Argument for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);
    fn read(numbers: &mut &[i64]) -> Result<Self, CallError> {
        (0..read_word::<u32>(numbers, "a length")?)
            .map(|_| T::read(numbers))
            .collect()
    }
}

impl Argument for String {
    const TYPE: Type = Type::Text;
    fn read(numbers: &mut &[i64]) -> Result<Self, CallError> {
        (0..numbers.len())
            .map(|_| read_word::<u8>(numbers, "a byte").map(char::from))
            .collect()
    }
}

/// What a function of the table may return.
#[doc(hidden)]
pub trait Results {
    const IS_OPTIONAL: bool = false;
    fn types() -> Vec<Type>;
    fn into_output(self) -> Result<Output, CallError>;
}

impl<T: Value> Results for T {
    fn types() -> Vec<Type> {
        vec![T::TYPE]
    }
    fn into_output(self) -> Result<Output, CallError> {
        (self,).into_output()
    }
}

impl Results for String {
    fn types() -> Vec<Type> {
        vec![Type::Text]
    }
    fn into_output(self) -> Result<Output, CallError> {
        Ok(Output::Text(self))
    }
}

impl<T: Results> Results for Option<T> {
    const IS_OPTIONAL: bool = true;
    fn types() -> Vec<Type> {
        T::types()
    }
    fn into_output(self) -> Result<Output, CallError> {
        self.map_or(Ok(Output::None), T::into_output)
    }
}

impl<T: Results, E: fmt::Display> Results for Result<T, E> {
    fn types() -> Vec<Type> {
        T::types()
    }
    fn into_output(self) -> Result<Output, CallError> {
        self.map_err(|error| CallError::Refused(error.to_string()))?
            .into_output()
    }
}

/// A function whose signature says how to call it on raw integers.
#[doc(hidden)]
pub trait Callable<Arguments>: Send + Sync + 'static {
    type Returns: Results;
    fn parameter_types() -> Vec<Type>;
    fn call(&self, numbers: &[i64]) -> Result<Output, CallError>;
}

macro_rules! for_arity {
    ($($T:ident $value:ident),*) => {
        impl<$($T: Value),*> Results for ($($T,)*) {
            fn types() -> Vec<Type> {
                vec![$($T::TYPE),*]
            }
            fn into_output(self) -> Result<Output, CallError> {
                let (($($value,)*), mut numbers) = (self, Vec::new());
                $($value.write(&mut numbers);)*
                Ok(Output::Numbers(numbers))
            }
        }

        impl<F, R: Results, $($T: Argument),*> Callable<($($T,)*)> for F
        where
            F: Fn($($T),*) -> R + Send + Sync + 'static,
        {
            type Returns = R;
            fn parameter_types() -> Vec<Type> {
                vec![$($T::TYPE),*]
            }
            fn call(&self, mut numbers: &[i64]) -> Result<Output, CallError> {
                $(let $value = $T::read(&mut numbers)?;)*
                if !numbers.is_empty() {
                    return Err(CallError::ArgumentCount);
                }
                self($($value),*).into_output()
            }
        }
    };
}

for_arity!(A a);
for_arity!(A a, B b);
for_arity!(A a, B b, C c);
for_arity!(A a, B b, C c, D d);
