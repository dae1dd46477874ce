//! The arena. Its state crosses as its words, so JavaScript owns it.

use fmath_diagnostics::arena::{AGENTS, Arena, Input, Run};
use wasm_bindgen::prelude::*;

/// The scripted game. `fault` is as for `fmath simulate`.
pub fn run(seed: u32, last_tick: u32, fault: Option<String>) -> Result<Run, JsError> {
    let run = Run::new(seed, last_tick);
    Ok(match fault {
        Some(fault) => run.with_fault(fault.parse()?)?,
        None => run,
    })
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
    crate::to_json(&arena_in(&mut state)?.scene())
}

#[wasm_bindgen]
pub fn arena_trace(
    device: &str,
    seed: u32,
    ticks: u32,
    fault: Option<String>,
) -> Result<String, JsError> {
    let run = run(seed, ticks, fault)?;
    let (header, mut text) = (run.header(device), Vec::new());
    header.write(&mut text)?;
    for tick in run.ticks() {
        tick.write(&header.schema, &mut text)?;
    }
    Ok(String::from_utf8(text)?)
}
