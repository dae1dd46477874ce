//! WebAssembly bindings for the dashboard.
