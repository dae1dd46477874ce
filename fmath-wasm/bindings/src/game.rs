//! The arena and the course. A state crosses as its words, so JavaScript owns it.

use fmath_diagnostics::arena::{self, Arena, Scene};
use fmath_diagnostics::course::{self, Course, CourseScene};
use fmath_diagnostics::game::{AGENTS, Game, Run};
use wasm_bindgen::prelude::*;

use crate::to_json;

/// A game as JavaScript sees it.
pub trait Exported: Game + 'static {
    type Picture: serde::Serialize;

    fn picture(&self) -> Self::Picture;
    fn input(word: u32) -> Self::Input;
    fn word(input: Self::Input) -> u32;
}

impl Exported for Arena {
    type Picture = Scene;

    fn picture(&self) -> Scene {
        self.scene()
    }

    fn input(word: u32) -> arena::Input {
        arena::Input(word as u16)
    }

    fn word(input: arena::Input) -> u32 {
        input.0.into()
    }
}

impl Exported for Course {
    type Picture = CourseScene;

    fn picture(&self) -> CourseScene {
        self.scene()
    }

    fn input(word: u32) -> course::Input {
        course::Input(word)
    }

    fn word(input: course::Input) -> u32 {
        input.0
    }
}

/// Evaluates a `Result` with `$G` as the game that `$scene` names.
macro_rules! with_game {
    ($scene:expr, $G:ident => $result:expr) => {
        match $scene {
            "arena" => {
                type $G = fmath_diagnostics::arena::Arena;
                $result
            }
            "course" => {
                type $G = fmath_diagnostics::course::Course;
                $result
            }
            other => Err($crate::game::no_such_scene(other)),
        }
    };
}
#[cfg(feature = "dashboard")]
pub(crate) use with_game;

pub fn no_such_scene(name: &str) -> JsError {
    JsError::new(&format!("a scene is \"arena\" or \"course\", not {name:?}"))
}

/// The scripted game. `fault` is as for `fmath simulate`.
pub fn run<G: Game>(seed: u32, last_tick: u32, fault: Option<String>) -> Result<Run<G>, JsError> {
    let run = Run::new(seed, last_tick);
    Ok(match fault {
        Some(fault) => run.with_fault(fault.parse()?)?,
        None => run,
    })
}

fn game_in<'a, G: Game>(scene: &str, words: &'a mut [i32]) -> Result<&'a mut G, JsError> {
    bytemuck::try_from_bytes_mut(bytemuck::cast_slice_mut(words)).map_err(|_| {
        JsError::new(&format!(
            "the array does not have the length of the {scene}'s state"
        ))
    })
}

#[wasm_bindgen]
pub fn game_create(scene: &str, seed: u32) -> Result<Vec<i32>, JsError> {
    with_game!(scene, G => Ok(bytemuck::cast_slice(&[G::start(seed)]).to_vec()))
}

#[wasm_bindgen]
pub fn game_script(scene: &str, seed: u32, tick: u32) -> Result<Vec<u32>, JsError> {
    with_game!(scene, G => Ok(G::script(seed, tick).map(G::word).to_vec()))
}

#[wasm_bindgen]
pub fn game_step(scene: &str, state: &mut [i32], inputs: &[u32]) -> Result<(), JsError> {
    let inputs = <[u32; AGENTS]>::try_from(inputs)
        .map_err(|_| JsError::new(&format!("expected {AGENTS} inputs")))?;
    with_game!(scene, G => game_in::<G>(scene, state).map(|g| g.advance(&inputs.map(G::input))))
}

#[wasm_bindgen]
pub fn game_hash(scene: &str, mut state: Vec<i32>) -> Result<String, JsError> {
    with_game!(scene, G => Ok(game_in::<G>(scene, &mut state)?.hash().to_string()))
}

#[wasm_bindgen]
pub fn game_scene(scene: &str, mut state: Vec<i32>) -> Result<String, JsError> {
    with_game!(scene, G => to_json(&game_in::<G>(scene, &mut state)?.picture()))
}

#[wasm_bindgen]
pub fn game_trace(
    scene: &str,
    device: &str,
    seed: u32,
    ticks: u32,
    fault: Option<String>,
) -> Result<String, JsError> {
    with_game!(scene, G => trace(&run::<G>(seed, ticks, fault)?, device))
}

fn trace(run: &Run<impl Game>, device: &str) -> Result<String, JsError> {
    let (header, mut text) = (run.header(device), Vec::new());
    header.write(&mut text)?;
    for tick in run.ticks() {
        tick.write(&header.schema, &mut text)?;
    }
    Ok(String::from_utf8(text)?)
}

/// The JSON of the `CourseLayout`.
#[wasm_bindgen]
pub fn course_layout() -> Result<String, JsError> {
    to_json(&Course::layout())
}
