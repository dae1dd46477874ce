//! Finds where two machines running an fmath simulation parted.

#[cfg(feature = "benchmark")]
pub mod benchmark;
#[cfg(feature = "operations")]
pub mod corpus;
#[cfg(feature = "lut")]
pub mod lut;
#[cfg(feature = "operations")]
pub mod ops;
