//! Why a level cannot be built or read.

use core::fmt;

use super::{BakedLevel, MAX_TRIANGLES, MAX_VERTICES};

/// Why a level cannot be built or read.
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
    /// A file has more than [`MAX_VERTICES`].
    TooManyVertices { count: usize },
    /// The bytes do not begin as a level file does.
    NotALevelFile,
    /// The file's version is above [`BakedLevel::VERSION`].
    NewerVersion { version: u32 },
    /// The file has fewer bytes than its header says.
    FileCut { length: usize, expected: usize },
    /// The file has more bytes than its header says.
    FileTooLong { length: usize, expected: usize },
    /// The file does not match its checksum or its content hash.
    FileDamaged,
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
            Self::TooManyVertices { count } => write!(
                f,
                "the level has {count} vertices, and the limit is {MAX_VERTICES}"
            ),
            Self::NotALevelFile => f.write_str("this is not a level file; `fmath bake` makes one"),
            Self::NewerVersion { version } => write!(
                f,
                "the level file has version {version}, and this fmath reads up to {}",
                BakedLevel::VERSION
            ),
            Self::FileCut { length, expected } => write!(
                f,
                "the level file is cut short: it has {length} bytes, and needs {expected}"
            ),
            Self::FileTooLong { length, expected } => write!(
                f,
                "the level file is damaged: it has {length} bytes, and should end after {expected}"
            ),
            Self::FileDamaged => {
                f.write_str("the level file is damaged: its contents do not match its hash")
            }
        }
    }
}

impl core::error::Error for LevelError {}
