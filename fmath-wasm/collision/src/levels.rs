//! The levels that JavaScript holds, each by a handle.

use std::rc::Rc;

use fmath::FVec3;
use fmath::collision::{Aabb, BakedLevel, Level, Triangle, words_for};

use crate::{input, words};

/// A level's triangles, which its views share.
#[derive(Clone)]
pub struct Shared(Rc<Vec<i32>>);

impl AsRef<[i32]> for Shared {
    #[inline(always)]
    fn as_ref(&self) -> &[i32] {
        &self.0
    }
}

/// JavaScript passes the address of one, and only while it has not dropped it.
pub type Handle = Level<Shared>;

fn build(vertices: &[FVec3], triangles: &[[u32; 3]], tags: &[u32]) -> Result<Vec<i32>, String> {
    let (mut words, needed) = (Vec::new(), words_for(triangles.len()));
    words
        .try_reserve_exact(needed)
        .map_err(|_| "there is no memory for the level")?;
    words.resize(needed, 0);
    let used = Level::build(vertices, triangles, tags, &mut words)
        .map_err(|error| error.to_string())?
        .words()
        .len();
    words.truncate(used);
    words.shrink_to_fit();
    Ok(words)
}

/// The new handle, or else none and a message in the input.
fn deliver(words: Result<Vec<i32>, String>) -> Option<Box<Handle>> {
    let words = Rc::new(words.inspect_err(|message| input::leave(message)).ok()?);
    Some(Box::new(Level::from_words(Shared(words))))
}

/// The input holds the vertices as doubles, the triangles and the tags.
#[unsafe(no_mangle)]
extern "C" fn level_from_numbers(
    vertices: usize,
    triangles: usize,
    tags: usize,
) -> Option<Box<Handle>> {
    deliver(input::with(|mut input| {
        let convert = |(index, &point): (usize, &[f64; 3])| {
            FVec3::from_f64(point).map_err(|error| format!("vertex {index}: {error}"))
        };
        let vertices: Vec<_> = input
            .take(vertices)
            .iter()
            .enumerate()
            .map(convert)
            .collect::<Result<_, _>>()?;
        build(&vertices, input.take(triangles), input.take(tags))
    }))
}

#[unsafe(no_mangle)]
extern "C" fn level_from_baked(length: usize) -> Option<Box<Handle>> {
    deliver(input::with(|mut input| {
        let file = BakedLevel::read(input.take(length)).map_err(|error| error.to_string())?;
        build(
            &Vec::from_iter(file.vertices()),
            &Vec::from_iter(file.triangles()),
            &Vec::from_iter(file.tags()),
        )
    }))
}

#[unsafe(no_mangle)]
extern "C" fn level_view(handle: &Handle) -> Box<Handle> {
    Box::new(handle.clone())
}

#[unsafe(no_mangle)]
extern "C" fn level_drop(_handle: Box<Handle>) {}

/// The input holds the transform.
#[unsafe(no_mangle)]
extern "C" fn level_place(handle: &mut Handle) {
    handle.place(input::with(|mut input| input.take(1)[0]));
}

#[unsafe(no_mangle)]
extern "C" fn level_filter(handle: &mut Handle, has_only: u32, only: u32, without: u32) {
    handle.set_filter((has_only != 0).then_some(only), without);
}

#[unsafe(no_mangle)]
extern "C" fn level_triangle_count(handle: &Handle) -> usize {
    handle.triangle_count()
}

#[unsafe(no_mangle)]
extern "C" fn level_content_hash(handle: &Handle) {
    words::store::<u64>(handle.content_hash(), &mut 0);
}

/// Stores the triangle and then its tag, if there is one.
#[unsafe(no_mangle)]
extern "C" fn level_triangle(handle: &Handle, index: u32) -> bool {
    let store = |(triangle, tag)| {
        let mut at = 0;
        words::store::<Triangle>(triangle, &mut at);
        words::store::<u32>(tag, &mut at);
    };
    handle.triangle(index).map(store).is_some()
}

/// The input holds the box, and then has room for the indices.
#[unsafe(no_mangle)]
extern "C" fn level_triangles_in(handle: &Handle, room: usize) -> usize {
    input::with(|mut input| handle.triangles_in(input.take::<Aabb>(1)[0], input.take(room)))
}
