//! The probe and the arena. An arena's state crosses as its words, so JavaScript owns it.

use fmath_diagnostics::arena::{AGENTS, Arena, Input, Run};
use fmath_diagnostics::probe::{self, Faults};
use wasm_bindgen::prelude::*;

/// The report's text, its summary, and `golden` or nothing.
#[wasm_bindgen]
pub fn probe(
    device: &str,
    os: Option<String>,
    runtime: Option<String>,
    fault: Option<String>,
) -> Result<Vec<String>, JsError> {
    let faults = Faults {
        arena: fault.map(|text| text.parse()).transpose()?,
        ..Faults::default()
    };
    let mut report = probe::run_with(device, &faults, |_, _| {})?;
    report.platform.os = os.unwrap_or(report.platform.os);
    report.platform.runtime = runtime;
    let verdict = if report.is_golden() { "golden" } else { "" };
    Ok(vec![report.to_json(), report.summary(), verdict.into()])
}

fn arena_in(words: &mut [i32]) -> Result<&mut Arena, JsError> {
    bytemuck::try_from_bytes_mut(bytemuck::cast_slice_mut(words))
        .map_err(|_| JsError::new("the array does not have the length of an arena's state"))
}

#[wasm_bindgen]
pub fn arena_create(seed: u32) -> Vec<i32> {
    bytemuck::cast_slice(&[Arena::new(seed)]).to_vec()
}

#[wasm_bindgen]
pub fn arena_script(seed: u32, tick: u32) -> Vec<u16> {
    Input::script(seed, tick).map(|input| input.0).to_vec()
}

#[wasm_bindgen]
pub fn arena_step(state: &mut [i32], inputs: &[u16]) -> Result<(), JsError> {
    let inputs = <[u16; AGENTS]>::try_from(inputs)
        .map_err(|_| JsError::new(&format!("expected {AGENTS} inputs")))?;
    arena_in(state)?.step(&inputs.map(Input));
    Ok(())
}

#[wasm_bindgen]
pub fn arena_hash(mut state: Vec<i32>) -> Result<String, JsError> {
    Ok(arena_in(&mut state)?.hash().to_string())
}

#[wasm_bindgen]
pub fn arena_scene(mut state: Vec<i32>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&arena_in(&mut state)?.scene())?)
}

#[wasm_bindgen]
pub fn arena_trace(
    device: &str,
    seed: u32,
    ticks: u32,
    fault: Option<String>,
) -> Result<String, JsError> {
    let mut run = Run::new(seed, ticks);
    if let Some(text) = fault {
        run = run.with_fault(text.parse()?)?;
    }
    let (header, mut text) = (run.header(device), Vec::new());
    header.write(&mut text)?;
    for tick in run.ticks() {
        tick.write(&header.schema, &mut text)?;
    }
    Ok(String::from_utf8(text)?)
}
