// Times `Recorder.record` against Rust's on the same states. Arguments are numbers of entities.
import assert from "node:assert/strict";
import { session } from "fmath-wasm";
import { Recorder } from "fmath-wasm/trace";
import { capture } from "../../scripts/lib/run.mjs";
import { GAMES, newGame } from "./games.mjs";
import { printTable } from "./measure.mjs";

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [8, 37, 260, 1000, 6000];
assert.ok(sizes.every((size) => Number.isInteger(size) && size >= 0), "each argument must be a number of entities");

const PASSES = 600;
const INPUTS = Array(8).fill(5);

/**
 * The nanoseconds of a record in the quickest pass, and the state's hash.
 * @param {string} name
 * @param {number} entities
 * @param {number} records In each pass.
 */
function inJavaScript(name, entities, records) {
  const [game, { describe }] = [newGame(name, entities), GAMES[name]];
  const recorder = new Recorder({ device: "bench", session: session.create(1, 60), describe, initial: game, keepStates: 120 });
  let [best, hash] = [Infinity, ""];
  for (let pass = 0; pass < PASSES; pass++) {
    const began = performance.now();
    for (let record = 1; record <= records; record++) hash = recorder.record(pass * records + record, INPUTS, game);
    best = Math.min(best, ((performance.now() - began) * 1e6) / records);
  }
  recorder.dispose();
  return { time: best, hash };
}

/** @type {(...args: Parameters<typeof inJavaScript>) => Promise<ReturnType<typeof inJavaScript>>} */
async function inRust(name, entities, records) {
  const args = [name, entities, PASSES, records].map(String);
  const [time, hash] = (await capture("cargo", ["bench", "--quiet", "--package=fmath-cli", "--bench=record", "--", ...args])).trim().split(" ");
  return { time: Number(time), hash };
}

const rows = [];
for (const name of Object.keys(GAMES)) {
  for (const entities of sizes) {
    const records = Math.ceil(5000 / (entities + 10));
    const [rust, js] = [await inRust(name, entities, records), inJavaScript(name, entities, records)];
    assert.equal(js.hash, rust.hash);
    rows.push([name, String(entities), ...[js.time / 1000, rust.time / 1000, js.time / rust.time].map((value) => value.toFixed(2))]);
  }
}
printTable(["Game", "Entities", "record in JS, µs", "In Rust, µs", "Ratio"], rows);
