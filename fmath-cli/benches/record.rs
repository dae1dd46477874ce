//! The Rust side of `npm run bench -- record`, whose games are in `fmath-wasm/bench/games.mjs`.
//!
//! Takes a game, a number of entities, of passes and of records in each. Prints the nanoseconds of
//! a record in the quickest pass, and the state's hash.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use fmath::{FQuat, FVec3, Fixed, SessionHeader};
use fmath_diagnostics::trace::{Describe, Keep, Recorder, Traced};

#[derive(Describe)]
struct Game<Entity: Traced> {
    round: u32,
    units: Vec<Entity>,
}

#[derive(Describe)]
struct Flat {
    position: FVec3,
    velocity: FVec3,
    facing: FQuat,
    health: Fixed,
    cooldown: u32,
    alive: bool,
}

#[derive(Describe)]
struct Nested {
    position: FVec3,
    stats: Stats,
    target: Option<u32>,
    ammo: Vec<u32>,
}

#[derive(Describe)]
struct Stats {
    level: i32,
    luck: Fixed,
}

fn raw(id: u32, place: u32) -> i32 {
    (16 * id + place).wrapping_mul(0x9e37_79b1).cast_signed() >> 6
}

fn vector(id: u32, place: u32) -> FVec3 {
    FVec3::from_raw([0, 1, 2].map(|axis| raw(id, place + axis)))
}

fn flat(id: u32) -> Flat {
    Flat {
        position: vector(id, 0),
        velocity: vector(id, 3),
        facing: FQuat::IDENTITY,
        health: Fixed::from_raw(raw(id, 6)),
        cooldown: id % 40,
        alive: !id.is_multiple_of(5),
    }
}

fn nested(id: u32) -> Nested {
    Nested {
        position: vector(id, 0),
        stats: Stats {
            level: raw(id, 3),
            luck: Fixed::from_raw(raw(id, 4)),
        },
        target: (!id.is_multiple_of(3)).then_some(id / 2),
        ammo: (0..id % 4).collect(),
    }
}

fn time<Entity: Traced>(
    entity: fn(u32) -> Entity,
    [entities, passes, records]: [u32; 3],
) -> Result<(), Box<dyn Error>> {
    let game = Game {
        round: 1,
        units: (0..entities).map(entity).collect(),
    };
    let session = SessionHeader::new(1, 60);
    let mut recorder = Recorder::new("bench", session, &game, Keep::LastStates(120))?;
    let mut best = f64::INFINITY;
    for pass in 0..passes {
        let start = Instant::now();
        for record in 1..=records {
            recorder.record(pass * records + record, &[5_u16; 8], black_box(&game))?;
        }
        best = best.min(start.elapsed().as_secs_f64() * 1e9 / f64::from(records));
    }
    println!("{best} {}", game.state_hash()?);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [game, entities, passes, records, ..] = &args[..] else {
        println!("Run this with `npm run bench -- record`.");
        return Ok(());
    };
    let sizes = [entities.parse()?, passes.parse()?, records.parse()?];
    match &**game {
        "flat" => time(flat, sizes),
        _ => time(nested, sizes),
    }
}
