//! Why a level cannot be built.

use core::fmt;

use super::MAX_TRIANGLES;

/// Why a level cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum LevelError {
    /// There are more than [`MAX_TRIANGLES`].
    TooManyTriangles { count: usize },
    /// A triangle names a vertex beyond the last.
    NoSuchVertex {
        triangle: usize,
        vertex: u32,
        vertices: usize,
    },
    /// There are tags, but not one for each triangle.
    TagCount { tags: usize, triangles: usize },
    /// The buffer is shorter than [`words_for`](super::words_for) says.
    BufferTooSmall { needed: usize },
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooManyTriangles { count } => write!(
                f,
                "the level has {count} triangles, and the limit is {MAX_TRIANGLES}"
            ),
            Self::NoSuchVertex {
                triangle,
                vertex,
                vertices,
            } => {
                write!(
                    f,
                    "triangle {triangle} names vertex {vertex}, and there are only {vertices}"
                )
            }
            Self::TagCount { tags, triangles } => {
                write!(f, "there are {tags} tags for {triangles} triangles")
            }
            Self::BufferTooSmall { needed } => {
                write!(f, "the level needs a buffer of {needed} words")
            }
        }
    }
}

impl core::error::Error for LevelError {}
