//! The 1+8 rollback frames that the benchmark times.

use std::hint::black_box;

use fmath_diagnostics::arena::Arena;
use fmath_diagnostics::course::Course;
use fmath_diagnostics::game::Game;
use fmath_diagnostics::rollback::{MAX_ROLLBACK, RollbackFrame};

/// The arena, before its first frame.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn new_arena() -> Box<RollbackFrame<Arena>> {
    Box::default()
}

/// Runs the arena's next frame.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn arena_frame(frame: &mut RollbackFrame<Arena>) {
    black_box(frame.run());
}

/// The course, before its first frame.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn new_course() -> Box<RollbackFrame<Course>> {
    Box::default()
}

/// Runs the course's next frame.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn course_frame(frame: &mut RollbackFrame<Course>) {
    black_box(frame.run());
}

/// The number of frames after which the course starts again.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn course_frame_count() -> u32 {
    Course::GOLDEN_TICKS - MAX_ROLLBACK
}
