//! Writes the Unity package's C# from the Rust. `npm run unity:generate` runs it, and
//! `docs/extending.md` says how the parts fit.

pub mod api;
pub mod bindings;
pub mod harness;
pub mod source;
pub mod translate;
pub mod translated;
