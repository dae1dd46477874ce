//! The memory through which arrays and text pass.

/// The most items in one call of a batch function.
pub const CHUNK: usize = 2048;

/// Two arrays with room for `CHUNK` vectors each, and one for as many booleans.
#[repr(C)]
pub struct Scratch {
    pub words: [[i32; 3 * CHUNK]; 2],
    pub flags: [bool; CHUNK],
}

static mut SCRATCH: Scratch = Scratch {
    words: [[0; 3 * CHUNK]; 2],
    flags: [false; CHUNK],
};

#[unsafe(no_mangle)]
extern "C" fn scratch_address() -> *mut Scratch {
    &raw mut SCRATCH
}

/// Lends the scratch memory. Each export calls this at most once.
#[inline(always)]
pub fn with<R>(work: impl FnOnce(&mut Scratch) -> R) -> R {
    // SAFETY: the module has one thread and imports nothing, so no other export runs until this
    // one returns. JavaScript never writes `flags`, so they stay valid booleans.
    work(unsafe { &mut *scratch_address() })
}
