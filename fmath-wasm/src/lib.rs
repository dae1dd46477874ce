//! The WebAssembly modules inside the `fmath-wasm` npm package.
