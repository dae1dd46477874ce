//! The WebAssembly behind `fmath-wasm/trace` and `fmath-wasm/diagnostics`.

#[cfg(feature = "benchmark")]
mod benchmark;
#[cfg(feature = "diagnostics")]
mod probe;
#[cfg(feature = "trace")]
mod trace;
