//! What is known about a type.

use core::fmt;

/// A type of argument or result.
#[derive(Debug, PartialEq, Eq)]
pub struct Type {
    /// Such as `vec3`: the family of its operations, and its name in traces. Arrays and lists have none.
    pub name: &'static str,
    /// Its name in the [`prelude`](crate::prelude), such as `FVec3`.
    pub rust: &'static str,
    /// What it is, unless the core documents it.
    pub doc: &'static str,
    /// What it is made of.
    pub shape: Shape,
    /// What else holds for it.
    pub properties: &'static [Property],
}

/// What a type is made of.
#[derive(Debug, PartialEq, Eq)]
pub enum Shape {
    /// One number.
    Scalar(Word),
    /// These fields, in order.
    Struct(&'static [Field]),
    /// So many items.
    Array(&'static Type, usize),
    /// A length, and then that many items.
    List(&'static Type),
    /// UTF-8 bytes, to the end of the call.
    Text,
}

/// A named part of a type.
#[derive(Debug, PartialEq, Eq)]
pub struct Field {
    /// Its name.
    pub name: &'static str,
    /// Its type.
    pub kind: &'static Type,
}

/// Something that holds for a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// It is game state: it has a byte encoding of 32-bit words, and can be traced.
    Stored,
    /// A direction or a rotation, valid only at length 1, with the raw value of its default.
    UnitLength(&'static [i32]),
    /// It is of `fmath::collision`, as is each operation on it. A game that needs none downloads none.
    Collision,
    /// It is built once, and bindings hold it by a handle. `fmath eval` takes what it is built from.
    Handle,
    /// Several results of one function, which Rust returns as a tuple.
    Tuple,
}

/// How one number is held. A float is its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is Rust's type of that name")]
pub enum Word {
    Bool,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    I128,
    F32,
    F64,
}

impl Word {
    /// How many bits it has.
    pub const fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::I8 | Self::U8 => 8,
            Self::I16 | Self::U16 => 16,
            Self::I32 | Self::U32 | Self::F32 => 32,
            Self::I64 | Self::U64 | Self::F64 => 64,
            Self::I128 => 128,
        }
    }

    /// Whether it can be negative.
    pub const fn is_signed(self) -> bool {
        matches!(
            self,
            Self::I8 | Self::I16 | Self::I32 | Self::I64 | Self::I128
        )
    }

    /// Whether it holds a float's bits.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    /// Its least value.
    pub const fn min(self) -> i128 {
        if self.is_signed() { !self.max() } else { 0 }
    }

    /// Its greatest value.
    pub const fn max(self) -> i128 {
        (u128::MAX >> (128 - self.bits() + self.is_signed() as u32)) as i128
    }
}

impl Type {
    /// A type that has only a shape.
    pub const fn unnamed(shape: Shape) -> Self {
        Self {
            name: "",
            rust: "",
            doc: "",
            shape,
            properties: &[],
        }
    }

    /// How many numbers make up a value, or one item of a list.
    pub const fn width(&self) -> usize {
        match self.shape {
            Shape::Scalar(_) | Shape::Text => 1,
            Shape::Array(item, length) => item.width() * length,
            Shape::List(item) => item.width(),
            Shape::Struct(mut fields) => {
                let mut width = 0;
                while let [first, rest @ ..] = fields {
                    (width, fields) = (width + first.kind.width(), rest);
                }
                width
            }
        }
    }

    /// How its first number is held.
    pub const fn first_word(&self) -> Word {
        match self.shape {
            Shape::Scalar(word) => word,
            Shape::Text => Word::U8,
            Shape::Array(item, _) | Shape::List(item) => item.first_word(),
            Shape::Struct(fields) => fields[0].kind.first_word(),
        }
    }

    /// Whether it is game state.
    pub fn is_stored(&self) -> bool {
        self.properties.contains(&Property::Stored)
    }

    /// Whether bindings hold it by a handle.
    pub fn is_handle(&self) -> bool {
        self.properties.contains(&Property::Handle)
    }

    /// Whether it is a direction or a rotation.
    pub fn is_unit_length(&self) -> bool {
        self.properties
            .iter()
            .any(|property| matches!(property, Property::UnitLength(_)))
    }

    /// Visits this type and then each part of it, in order. A list's item is visited once.
    pub fn visit(&'static self, visitor: &mut dyn FnMut(&'static Self)) {
        visitor(self);
        match self.shape {
            Shape::Scalar(_) | Shape::Text => {}
            Shape::Struct(fields) => fields.iter().for_each(|field| field.kind.visit(visitor)),
            Shape::Array(item, length) => (0..length).for_each(|_| item.visit(visitor)),
            Shape::List(item) => item.visit(visitor),
        }
    }

    /// How each number of a value, or of one item of a list, is held.
    #[cfg(feature = "table")]
    pub fn words(&'static self) -> Vec<Word> {
        let mut words = Vec::new();
        self.visit(&mut |part| {
            if let Shape::Scalar(_) | Shape::Text = part.shape {
                words.push(part.first_word());
            }
        });
        words
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Array(item, length) => write!(f, "[{item};{length}]"),
            Shape::List(item) => write!(f, "[{item}]"),
            Shape::Struct(fields) if self.name.is_empty() => {
                fields.iter().enumerate().try_for_each(|(i, field)| {
                    write!(f, "{}{}", if i == 0 { "" } else { " " }, field.kind)
                })
            }
            _ => f.write_str(self.name),
        }
    }
}
