//! The boundary with floats, for authoring and presentation. Never convert inside a simulation.

#[cfg(feature = "float")]
pub mod float;
#[cfg(any(feature = "glam", feature = "mint"))]
mod libraries;
