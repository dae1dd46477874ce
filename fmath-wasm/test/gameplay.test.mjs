// The gameplay functions that are written by hand. The corpus holds them to Rust's bits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { angle, angleSpring, fixed, rng, session, tuning, turnRate, vec3, vec3Spring } from "fmath-wasm";
import { diff, Recorder } from "fmath-wasm/trace";

test("any array is shuffled in place, in the order that its length decides", () => {
  const order = rng.shuffle(rng.create(3), Int32Array.from({ length: 20_000 }, (_, i) => i));
  const cards = Array.from(order, (_, id) => ({ id }));
  assert.equal(rng.shuffle(rng.create(3), cards), cards);
  assert.deepEqual(Int32Array.from(cards, ({ id }) => id), order);
  assert.ok(order.filter((id, i) => id === i).length < 10);
  assert.throws(() => rng.shuffle(rng.create(3), new Set([1, 2])), /^TypeError: rng\.shuffle: expected an array/);
});

test("weights are whole, not negative and not too many, and a refusal takes no draw", () => {
  const generator = rng.create(1);
  const tooMany = Array.from({ length: 12_289 }, (_, i) => Number(i === 12_287));
  for (const weights of [[1, 0.5], [1, -1], [2 ** 32], tooMany, "12"]) {
    assert.throws(() => rng.weightedIndex(generator, weights), /rng\.weightedIndex: expected /);
  }
  assert.equal(rng.weightedIndex(generator, []), undefined);
  assert.deepEqual(generator, rng.create(1));
  assert.equal(rng.weightedIndex(generator, tooMany.slice(0, -1)), 12_287);
});

test("a turn rate converts from a number, and its turn is a step", () => {
  const rate = turnRate.fromDegreesNumber(22.5);
  assert.equal(turnRate.toDegreesNumber(rate), 22.5);
  assert.equal(angle.moveTowards(angle.ZERO, angle.QUARTER_TURN, turnRate.mul(rate, fixed.TWO)), 2 ** 29);
  assert.throws(() => turnRate.mul(22.5, fixed.ONE), /Convert with turnRate\.fromDegreesNumber/);
});

test("tuning data holds a rate with its unit, and a spring as Rust saves it", () => {
  const json = `{ "swing": "2 turns/s", "yaw": { "value": "90deg", "velocity": "0deg/s", "carry": "0.0" } }`;
  const expected = { swing: turnRate.fromDegrees(720), yaw: angleSpring.at(angle.QUARTER_TURN) };
  assert.deepEqual(tuning.parse(json, { swing: "turn_rate", yaw: "angle_spring" }), expected);
  assert.throws(() => tuning.parse(`{ "swing": 720 }`, { swing: "turn_rate" }), /"720deg\/s"/);
});

test("a spring owns its vectors, and comes to rest in place", () => {
  const [spring, target] = [vec3Spring.at(vec3.ZERO), vec3.fromInts(500, -3, 0)];
  const { value } = spring;
  for (let tick = 0; tick < 120; tick++) vec3Spring.step(spring, target, fixed.parse("0.1"), fixed.fromFraction(1, 60));
  assert.deepEqual(spring, vec3Spring.at(target));
  assert.equal(spring.value, value);
});

const describe = (game, dump) => dump.one("turret", game, { swing: "turn_rate", aim: "vec3_spring" });

test("a trace shows a rate with its unit, and names the part of a spring", () => {
  const [one, other] = [720, 540].map((degrees) => {
    const game = { swing: turnRate.ZERO, aim: vec3Spring.create() };
    const recorder = new Recorder({ device: `${degrees}`, session: session.create(1, 60), describe, initial: game });
    game.swing = turnRate.fromDegrees(degrees);
    game.aim.carry.y = degrees;
    recorder.record(1, [0], game);
    return { name: `${degrees}`, data: recorder.text(1) };
  });
  const { text } = diff([one, other]);
  for (const part of ["720°/s", "540°/s", "aim.carry.y"]) assert.ok(text.includes(part), text);
});
