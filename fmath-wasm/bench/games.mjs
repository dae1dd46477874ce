// Two games for the benchmarks of traces. `fmath-cli/benches/record.rs` has the same in Rust.
import { quat, vec3 } from "fmath-wasm";
import { optional } from "fmath-wasm/trace";

/** @typedef {{ round: number, units: any[] }} Game */

/** @param {number} id @param {number} place */
const raw = (id, place) => /** @type {never} */ (Math.imul(16 * id + place, 0x9e37_79b1) >> 6);

/** @param {number} id @param {number} place */
const vector = (id, place) => vec3.create(raw(id, place), raw(id, place + 1), raw(id, place + 2));

/** @type {Record<string, { entity(id: number): object, describe: import("fmath-wasm/trace").Describe<Game> }>} */
export const GAMES = {
  flat: {
    entity: (id) => ({
      position: vector(id, 0),
      velocity: vector(id, 3),
      facing: quat.create(),
      health: raw(id, 6),
      cooldown: id % 40,
      alive: id % 5 !== 0,
    }),
    describe(game, dump) {
      dump.one("world", game, { round: "u32" });
      dump.kind("units", game.units.entries(), {
        position: "vec3",
        velocity: "vec3",
        facing: "quat",
        health: "fixed",
        cooldown: "u32",
        alive: "bool",
      });
    },
  },
  nested: {
    entity: (id) => ({
      position: vector(id, 0),
      stats: { level: raw(id, 3), luck: raw(id, 4) },
      target: id % 3 === 0 ? null : id >> 1,
      ammo: Array.from({ length: id % 4 }, (_, index) => index),
    }),
    describe(game, dump) {
      dump.one("world", game, { round: "u32" });
      dump.kind("units", game.units.entries(), {
        position: "vec3",
        stats: { level: "i32", luck: "fixed" },
        target: optional("u32"),
        ammo: ["u32"],
      });
    },
  },
};

/**
 * @param {string} name
 * @param {number} entities
 * @returns {Game}
 */
export const newGame = (name, entities) => ({ round: 1, units: Array.from({ length: entities }, (_, id) => GAMES[name].entity(id)) });
