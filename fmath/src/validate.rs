//! Counts and reports overflow and bad input. Results stay the same.
//!
//! `try_` and `checked_` forms report nothing. Nor do the `const fn` constructors, because a
//! constant cannot call a handler: use their `try_` forms on values that may be out of range.
//! The counters and the handler are shared by all threads.
//!
//! ```
//! use fmath::{Fixed, validate};
//!
//! validate::set_handler(Some(|event| eprintln!("{event}")));
//! assert_eq!(Fixed::MAX + Fixed::ONE, Fixed::MAX); // Prints "overflow at src/main.rs:4:12".
//! assert_eq!(validate::count(validate::Kind::Overflow), 1);
//! ```

use core::fmt;
use core::panic::Location;
use core::ptr::null_mut;
use core::sync::atomic::{AtomicPtr, AtomicU32, Ordering};

pub use crate::event::Kind;

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Overflow,
        Self::DivisionByZero,
        Self::OutOfDomain,
        Self::ZeroNormalized,
        Self::InvalidRotation,
        Self::InvalidDirection,
    ];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overflow => "overflow",
            Self::DivisionByZero => "division by zero",
            Self::OutOfDomain => "input out of domain",
            Self::ZeroNormalized => "zero normalized",
            Self::InvalidRotation => "invalid rotation",
            Self::InvalidDirection => "invalid direction",
        })
    }
}

/// What happened, and at which call in the game's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What happened.
    pub kind: Kind,
    /// The caller's file, line and column.
    pub location: &'static Location<'static>,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.kind, self.location)
    }
}

static COUNTERS: [AtomicU32; Kind::ALL.len()] = [const { AtomicU32::new(0) }; Kind::ALL.len()];
static HANDLER: AtomicPtr<()> = AtomicPtr::new(null_mut());

/// Sets or removes the function called for each event, on the thread that caused it.
pub fn set_handler(handler: Option<fn(Event)>) {
    HANDLER.store(
        handler.map_or(null_mut(), |handler| handler as *mut ()),
        Ordering::Release,
    );
}

/// How many events of a kind there were since the last [`reset`]. Stops at `u32::MAX`.
pub fn count(kind: Kind) -> u32 {
    COUNTERS[kind as usize].load(Ordering::Relaxed)
}

/// How many events of any kind there were since the last [`reset`].
pub fn total() -> u64 {
    Kind::ALL.iter().map(|&kind| u64::from(count(kind))).sum()
}

/// Sets every counter to 0.
pub fn reset() {
    for counter in &COUNTERS {
        counter.store(0, Ordering::Relaxed);
    }
}

// C# keeps the counters and the handler, as its translation of this code writes to no static.
#[cfg(fmath_csharp)]
#[link(wasm_import_module = "events")]
#[allow(unsafe_code, reason = "an import")]
unsafe extern "C" {
    #[cold]
    #[allow(improper_ctypes, reason = "wasm passes a kind as its number")]
    pub(crate) safe fn report(kind: Kind);
}

#[cfg(not(fmath_csharp))]
#[cold]
#[track_caller]
pub(crate) fn report(kind: Kind) {
    // An error only means that the counter is full.
    let _ = COUNTERS[kind as usize].fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| {
        count.checked_add(1)
    });
    let handler = HANDLER.load(Ordering::Acquire);
    if !handler.is_null() {
        // SAFETY: only `set_handler` stores here, and what it stores is null or a `fn(Event)`.
        #[allow(unsafe_code, reason = "core has no atomic function pointer")]
        let handler = unsafe { core::mem::transmute::<*mut (), fn(Event)>(handler) };
        handler(Event {
            kind,
            location: Location::caller(),
        });
    }
}
