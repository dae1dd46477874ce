//! The WebAssembly modules inside the `fmath-wasm` npm package, one for each feature.
//!
//! The main module has raw exports and no allocator, for speed and size. The others use
//! wasm-bindgen.

#![cfg_attr(all(target_arch = "wasm32", not(feature = "trace")), no_std)]

#[cfg(feature = "diagnostics")]
mod diagnostics;
#[cfg(feature = "math")]
mod math;
#[cfg(feature = "trace")]
mod trace;

#[cfg(all(target_arch = "wasm32", not(feature = "trace")))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
