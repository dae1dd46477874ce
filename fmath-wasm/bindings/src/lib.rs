//! `fmath-diagnostics` for JavaScript. Structured values cross as JSON, whose TypeScript types
//! `typescript.rs` writes.
//!
//! | Feature | Module for | Has |
//! |---|---|---|
//! | `trace` | `fmath-wasm/trace` | The diff and the recorder |
//! | `diagnostics` | `fmath-wasm/diagnostics` | The diff with the golden results, the probe and the two games |
//! | `dashboard` | The dashboard's workers | Those, the benchmark, uploads and the rollback session |

#[cfg(feature = "dashboard")]
mod benchmark;
mod diff;
#[cfg(feature = "diagnostics")]
mod game;
#[cfg(feature = "dashboard")]
mod inspect;
#[cfg(feature = "trace")]
mod mailbox;
#[cfg(feature = "diagnostics")]
mod probe;
#[cfg(feature = "diagnostics")]
mod progress;
#[cfg(feature = "trace")]
mod recorder;
#[cfg(feature = "dashboard")]
mod reports;
#[cfg(feature = "dashboard")]
mod session;
#[cfg(all(test, feature = "dashboard"))]
mod typescript;

fn to_json(value: &impl serde::Serialize) -> Result<String, wasm_bindgen::JsError> {
    Ok(serde_json::to_string(value)?)
}
