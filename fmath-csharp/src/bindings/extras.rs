//! What C# needs of the core besides the table's operations. The expressions are compiled in `modules/core`.

use fmath_ops::prelude::*;
use fmath_ops::row::{Argument, Returned};

use super::{Binding, Failure, Parameter};

macro_rules! extras {
    ($($(#[doc = $doc:tt])* $name:literal($($p:ident: $P:ty),*) -> $Result:ty, $failure:ident = $expression:expr;)*) => {
        pub fn all() -> Vec<Binding> {
            vec![$(Binding {
                name: $name,
                is_attempt: false,
                is_copy: false,
                function: $name,
                doc: concat!($($doc, "\n"),*),
                parameters: vec![$(
                    Parameter::new(stringify!($p), <$P as Argument>::TYPE, <$P as Argument>::IS_CHANGED)
                ),*],
                result: <$Result as Returned>::TYPE,
                failure: Failure::$failure,
                expression: stringify!($expression).to_owned(),
                reports: None,
            }),*]
        }
    };
}

extras! {
    /// `a + b`, wrapped.
    "i128.add"(a: i128, b: i128) -> i128, Never = a.wrapping_add(b);
    /// `a - b`, wrapped.
    "i128.sub"(a: i128, b: i128) -> i128, Never = a.wrapping_sub(b);
    /// `a * b`, wrapped.
    "i128.mul"(a: i128, b: i128) -> i128, Never = a.wrapping_mul(b);
    /// `-a`, wrapped.
    "i128.neg"(a: i128) -> i128, Never = a.wrapping_neg();
    /// How `a` compares with `b`.
    "i128.cmp"(a: i128, b: i128) -> Ordering, Never = a.cmp(&b);
    /// Its decimal digits.
    "i128.fmt"(a: i128) -> Text, Never = a.to_string();
    /// Reads decimal digits, with or without a sign.
    "i128.try_parse"(text: Text) -> i128, False = text.parse().ok();

    /// The header of this build on this device.
    "session.new"(build_id: u32, tick_rate: u32) -> SessionHeader, Never = SessionHeader::new(build_id, tick_rate);
    /// Throws unless a peer with the header `theirs` may start. The message names the first value that differs.
    "session.check"(ours: SessionHeader, theirs: SessionHeader) -> (), BadArgument = ours.check(theirs);

    "level.words_for"(triangles: u32) -> u32, BadArgument = levels::room(triangles);
    "level.build"(vertices: List<FVec3>, indices: List<i32>, tags: List<u32>, words: Mut<List<i32>>) -> u32, BadArgument
        = levels::build(vertices, indices, tags, words);
    "level.words_for_baked"(file: List<u8>) -> u32, BadFormat = levels::room_for_baked(file);
    "level.build_baked"(file: List<u8>, words: Mut<List<i32>>) -> u32, BadFormat = levels::build_baked(file, words);
    "level.bake"(vertices: List<FVec3>, indices: List<i32>, tags: List<u32>, file: Mut<List<u8>>) -> u32, BadArgument
        = levels::bake(vertices, indices, tags, file);

    /// How many triangles it has, whatever their tags.
    "level.triangle_count"(level: Level) -> i32, Never = level.triangle_count() as i32;
    /// A hash of its triangles' corners and tags, in order, for a session's build id. It is the same from a file
    /// as from arrays, wherever the level is placed and whatever it filters. Each call reads the whole level.
    "level.content_hash"(level: Level) -> u64, Never = level.content_hash();
    /// A triangle, where the level is placed. `None` beyond the last.
    "level.get_triangle"(level: Level, index: u32) -> Triangle, False = level.triangle(index).map(|found| found.0);
    /// A triangle's tag. `None` beyond the last.
    "level.get_tag"(level: Level, index: u32) -> u32, False = level.triangle(index).map(|found| found.1);
    /// How many triangles overlap a box. The lowest of their indices fill `indices`, in order, as far as it has room.
    "level.triangles_in"(level: Level, aabb: Aabb, indices: Mut<List<u32>>) -> i32, Never
        = level.triangles_in(aabb, indices) as i32;

    /// Moves a body by `motion`, as far as the level lets it.
    ///
    /// A motion with an upward part is a jump, and leaves the ground. With any other, a body on the ground
    /// follows it, up and down, by the horizontal part.
    "mover.step"(mover: Mover, level: Level, body: Mut<Body>, motion: FVec3) -> Step, Never = mover.step(level, body, motion);
    "mover.step_among"(mover: Mover, level: Level, capsules: List<Capsule>, own_capsule: i32, aabbs: List<Aabb>,
        obbs: List<Obb>, platforms: List<Platform>, level_platforms: List<i64>, body: Mut<Body>, motion: FVec3) -> Step, Never
        = {
            let own_capsule = usize::try_from(own_capsule).ok();
            let level_platforms = &levels::platforms(level_platforms);
            mover.step_among(level, &Obstacles { capsules, own_capsule, aabbs, obbs, platforms, level_platforms }, body, motion)
        };
}
