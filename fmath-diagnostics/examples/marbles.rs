//! A 2D toy that has nothing to do with the arena, and gets the same service from the diff.
//!
//! `cargo run -p fmath-diagnostics --example marbles -- FOLDER`
//!
//! Two players aim a cannon and fire marbles into a box. Three machines play the same game, but
//! one has an old build that rounds a bounce another way. Their traces are saved in `FOLDER`.

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::path::Path;

use fmath::{Angle, AngleDelta, FVec2, Fixed, Rng, SessionHeader, UnitVec2, fixed};
use fmath_diagnostics::diff::{Diff, diff_readers};
use fmath_diagnostics::trace::{Describe, Keep, Recorder};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TICKS: u32 = 400;
const TURN: u8 = 1;
const FIRE: u8 = 2;
const WALL: Fixed = fixed!(10);
const BOUNCE: Fixed = fixed!(-0.8);

#[derive(Clone, Copy, Describe)]
struct Marble {
    centre: FVec2,
    speed: FVec2,
    bounces: u8,
}

#[derive(Default, Describe)]
struct Game {
    aim: Angle,
    fired: u32,
    /// Iterated in a different order on every machine, which the hash does not mind.
    marbles: HashMap<u32, Marble>,
}

/// How a build multiplies when a marble bounces.
type Multiply = fn(Fixed, Fixed) -> Fixed;

impl Game {
    fn step(&mut self, inputs: [u8; 2], multiply: Multiply) {
        for input in inputs {
            if input == TURN {
                self.aim += AngleDelta::from_degrees(7);
            } else if input == FIRE {
                let marble = Marble {
                    centre: FVec2::ZERO,
                    speed: UnitVec2::from_angle(self.aim) * fixed!(0.3),
                    bounces: 0,
                };
                self.marbles.insert(self.fired, marble);
                self.fired += 1;
            }
        }
        self.marbles.retain(|_, marble| {
            marble.centre += marble.speed;
            let Marble { centre, speed, .. } = marble;
            for (at, speed) in [(&mut centre.x, &mut speed.x), (&mut centre.y, &mut speed.y)] {
                if at.abs() > WALL {
                    (*at, *speed) = ((*at).clamp(-WALL, WALL), multiply(*speed, BOUNCE));
                    marble.bounces += 1;
                }
            }
            marble.bounces < 3
        });
    }
}

/// `after_step` lets the tests plant a fault.
fn play(device: &str, multiply: Multiply, after_step: impl Fn(u32, &mut Game)) -> Result<Recorder> {
    let mut game = Game::default();
    let mut players = Rng::from_seed(3);
    let mut recorder = Recorder::new(device, SessionHeader::new(1, 30), &game, Keep::AllStates)?;
    for tick in 1..=TICKS {
        let inputs = [(); 2].map(|()| players.below(24) as u8);
        game.step(inputs, multiply);
        after_step(tick, &mut game);
        recorder.record(tick, &inputs, &game)?;
    }
    Ok(recorder)
}

fn compare_builds(folder: &Path) -> Result<Diff> {
    let builds: [(&str, Multiply); 3] = [
        ("desktop", |a, b| a * b),
        ("phone", Fixed::mul_toward_zero),
        ("server", |a, b| a * b),
    ];
    std::fs::create_dir_all(folder)?;
    let mut files = Vec::new();
    for (device, multiply) in builds {
        let path = folder.join(format!("marbles-{device}.jsonl"));
        play(device, multiply, |_, _| {})?.save(TICKS, &path)?;
        files.push((path.display().to_string(), File::open(path)?));
    }
    Ok(diff_readers(&mut files)?)
}

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1);
    let folder = folder.ok_or("name a folder for the traces")?;
    print!("{}", compare_builds(folder.as_ref())?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_build_is_the_odd_one_out() {
        let folder = tempfile::tempdir().unwrap();
        let at = compare_builds(folder.path()).unwrap().divergence.unwrap();
        assert_eq!(at.odd_ones, [1]);
        let [field] = &at.fields[..] else {
            panic!("one bounce should differ: {:?}", at.fields);
        };
        assert!(field.kind == "marbles" && field.field.starts_with("speed."));
        assert_eq!(field.values[1].as_ref().unwrap().difference.abs(), 1);
    }

    #[test]
    fn a_fault_in_any_field_is_named() {
        const RAW: Fixed = Fixed::from_raw(1);
        fn newest(game: &mut Game) -> &mut Marble {
            game.marbles.get_mut(&(game.fired - 1)).unwrap()
        }
        type Plant = fn(&mut Game);
        let faults: [(&str, Plant); 7] = [
            ("aim", |game| game.aim += AngleDelta::from_raw(1)),
            ("fired", |game| game.fired += 1),
            ("centre.x", |game| newest(game).centre.x += RAW),
            ("centre.y", |game| newest(game).centre.y += RAW),
            ("speed.x", |game| newest(game).speed.x += RAW),
            ("speed.y", |game| newest(game).speed.y += RAW),
            ("bounces", |game| newest(game).bounces += 1),
        ];
        let trace = |at: u32, plant: Plant| {
            let fault = |tick, game: &mut Game| {
                if tick == at {
                    plant(game);
                }
            };
            let (recorder, mut bytes) = (play("m", |a, b| a * b, fault).unwrap(), Vec::new());
            recorder.write(TICKS, &mut bytes).unwrap();
            bytes
        };
        let clean = trace(0, |_| {});
        for ((name, plant), tick) in faults.into_iter().zip((100..).step_by(43)) {
            let faulted = trace(tick, plant);
            let diff = diff_readers(&mut [("a", &clean[..]), ("b", &faulted[..])]).unwrap();
            let at = diff.divergence.unwrap();
            let fields: Vec<_> = at.fields.iter().map(|row| row.field.as_str()).collect();
            assert_eq!((at.tick, fields), (tick, vec![name]));
        }
    }
}
