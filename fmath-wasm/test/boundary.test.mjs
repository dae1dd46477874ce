// Conversions, constants, snapshots, the generator and the session header.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { angle, angleDelta, fixed, quat, rng, session, unit, unit2, unit3, vec2, vec3 } from "fmath-wasm";
import { arena } from "fmath-wasm/diagnostics";
import { Euler, Quaternion, Vector3 } from "three";

const ONE = 2 ** 30;

test("numbers round to nearest with ties to even, and never to -0", () => {
  const raws = [0.5, 1.5, 2.5, -0.5, -1.5, -0, -0.2].map((raw) => fixed.fromNumber(raw / 65536));
  assert.deepEqual(raws, [0, 2, 2, 0, -2, 0, 0]);
  assert.deepEqual([fixed.fromNumber(-32768), unit.fromNumber(-0.75)], [-(2 ** 31), -0.75 * ONE]);
  assert.deepEqual([fixed.toNumber(-98304), fixed.toNumber(-0), unit.toNumber(ONE / 4)], [-1.5, 0, 0.25]);
  assert.deepEqual(vec3.fromNumbers(1.5, -0, -2), { x: 98304, y: 0, z: -131072 });
  assert.deepEqual(vec2.toNumbers({}, vec2.fromNumbers(0.25, -3)), { x: 0.25, y: -3 });
  assert.deepEqual(unit2.fromNumbers(-3e-200, 4e-200), { x: Math.round(-0.6 * ONE), y: Math.round(0.8 * ONE) });
  assert.deepEqual(unit3.fromNumbers(0, -7, 0), unit3.DOWN);
  assert.deepEqual(quat.fromNumbers(2, 2, -2, 2), { x: ONE / 2, y: ONE / 2, z: -ONE / 2, w: ONE / 2 });
});

test("angles convert to and from degrees and radians", () => {
  assert.deepEqual([-90, 22.5, 720].map(angle.fromDegreesNumber), [3 * ONE, ONE / 4, 0]);
  assert.deepEqual([angle.fromRadiansNumber(Math.PI), angleDelta.fromRadiansNumber(-Math.PI / 2)], [2 * ONE, -ONE]);
  assert.deepEqual([angle.toDegreesNumber(3 * ONE), angle.toRadiansNumber(2 * ONE)], [270, Math.PI]);
  assert.deepEqual([angleDelta.toDegreesNumber(-ONE), angleDelta.toRadiansNumber(-ONE)], [-90, -Math.PI / 2]);
  assert.equal(angleDelta.fromDegreesNumber(-180), angleDelta.MIN);
});

test("a number with no value of the type is refused", () => {
  for (const bad of [Number.NaN, Infinity, "1", undefined, null, 32768]) {
    assert.throws(() => fixed.fromNumber(bad), /fixed\.fromNumber: expected/);
    assert.throws(() => vec3.fromNumbers(0, 0, bad), /vec3\.fromNumbers: expected/);
  }
  assert.throws(() => vec3.fromThree(vec3.create(), { x: 0, y: 0, z: "1" }), /vec3\.fromThree: expected/);
  assert.throws(() => vec3.create(fixed.ONE), /vec3\.create: expected/);
  assert.throws(() => unit.fromNumber(2), /from -2 to under 2/);
  assert.throws(() => angleDelta.fromDegreesNumber(180), /under 180/);
  assert.throws(() => angle.fromDegreesNumber(1e30), /turns/);
  assert.throws(() => unit3.fromNumbers(0, 0, 0), /a length above 0/);
  assert.throws(() => quat.fromNumbers(0, Number.NaN, 0, 1), /a finite number/);
});

test("text", () => {
  assert.equal(vec3.format(vec3.fromNumbers(1.5, 0, -0.1)), "(1.5, 0, -0.1)");
  assert.equal(fixed.parse(`0.${"0".repeat(40_000)}1e40001`), fixed.ONE);
  assert.throws(() => fixed.parse("1,5"), /fixed\.parse: "1,5": the decimal mark is a point/);
  // U+0131 has the low byte of the digit 1.
  assert.throws(() => fixed.parse("\u0131"), /not a decimal number/);
  assert.throws(() => fixed.parse("1".repeat(1e6)), /at most \d+ characters/);
});

test("constants are their nearest values, and frozen", () => {
  const numbers = { PI: Math.PI, TAU: 2 * Math.PI, E: Math.E, SQRT_2: Math.SQRT2, HALF: 0.5, TWO: 2, NEG_ONE: -1 };
  for (const [name, value] of Object.entries(numbers)) assert.equal(fixed[name], Math.round(value * 65536), name);
  assert.deepEqual(
    [vec3.BACK, vec2.LEFT, unit3.UP],
    [vec3.fromInts(0, 0, -1), vec2.fromInts(-1, 0), { x: 0, y: ONE, z: 0 }],
  );
  assert.throws(() => vec3.add(vec3.ZERO, vec3.ONE, vec3.ONE), TypeError);
  assert.throws(() => quat.neg(quat.IDENTITY, quat.IDENTITY), TypeError);
});

test("three.js turns a converted vector as we do", () => {
  const generator = rng.create(3);
  for (let i = 0; i < 200; i++) {
    const [x, y, z] = [rng.angle(generator), rng.angle(generator), rng.angle(generator)];
    const q = quat.euler(quat.create(), x, y, z);
    const v = unit3.scale(vec3.create(), rng.direction3(unit3.create(), generator), fixed.fromInt(100));
    const theirs = vec3.toThree(new Vector3(), v).applyQuaternion(quat.toThree(new Quaternion(), q));
    assert.ok(vec3.approxEq(vec3.fromThree(vec3.create(), theirs), quat.rotate(vec3.create(), q, v), 2));
    assert.deepEqual(vec3.fromThree(vec3.create(), vec3.toThree(new Vector3(), v)), v);

    const [pitch, yaw, roll] = [x, y, z].map(angle.toRadiansNumber);
    const fromEuler = quat.fromThree(
      quat.create(),
      new Quaternion().setFromEuler(new Euler(-pitch, -yaw, roll, "YXZ")),
    );
    assert.ok(quat.angle(fromEuler, q) < 40);
  }
  assert.deepEqual(unit3.toThree(new Vector3(), unit3.FORWARD), new Vector3(0, 0, -1));
  assert.deepEqual(unit3.fromThree(unit3.create(), new Vector3(0, 0, -5)), unit3.FORWARD);
  assert.deepEqual(vec3.toThree({}, vec3.ZERO), { x: 0, y: 0, z: 0 });
  assert.deepEqual(quat.toThree({}, quat.IDENTITY), { x: 0, y: 0, z: 0, w: 1 });
});

const OBJECTS = [
  [vec2, { x: 1, y: -2 }],
  [unit2, { x: 1, y: -2 }],
  [vec3, { x: 1, y: -2, z: 3 }],
  [unit3, { x: 1, y: -2, z: 3 }],
  [quat, { x: 1, y: -2, z: 3, w: -4 }],
  [rng, { stateLow: 1, stateHigh: -2, incrementLow: 3, incrementHigh: -4 }],
];
const blankOf = (type) => (type === rng ? rng.create(0) : type.create());

test("snapshots hold each word in order, little-endian", () => {
  const header = { formatVersion: 1, mathFingerprint: 2 ** 32 - 2, buildId: 3, tickRate: 4 };
  const scalars = [
    [fixed, -5],
    [unit, -5],
    [angleDelta, -5],
    [angle, 2 ** 32 - 5],
    [session, header],
  ];
  for (const [type, value] of [...OBJECTS, ...scalars]) {
    const words = typeof value === "object" ? Object.values(value) : [value];
    const expected = Buffer.alloc(4 + 4 * words.length);
    words.forEach((word, i) => expected.writeUInt32LE(word >>> 0, 4 + 4 * i));
    const array = new Int32Array(1 + words.length);
    const read = (offset) => (type.read.length === 3 ? type.read(blankOf(type), array, offset) : type.read(array, offset));

    assert.equal(type.write(array, 1, value), array.length);
    assert.deepEqual(Buffer.from(array.buffer), expected);
    assert.deepEqual(read(1), value);
    for (const offset of [2, -1, 0.5, undefined]) {
      assert.throws(() => type.write(array, offset, value), /\.write: expected an offset/);
      assert.throws(() => read(offset), /\.read: expected an offset/);
    }
    assert.throws(() => type.write(new Float32Array(9), 0, value), /Int32Array/);
    assert.throws(() => type.write(array, 0, 0.5), /\.write: expected/);
    assert.equal(type.write(runInNewContext("new Int32Array(4)"), 0, value), words.length);
  }
});

test("a state that Rust laid out reads back", () => {
  const state = arena.step(arena.create(1), arena.inputs(1, 1));
  const [{ position, facing }] = arena.scene(state).agents;
  const at = state.indexOf(position.x);
  // An agent starts with its position, its velocity and its facing.
  assert.deepEqual([vec3.read(vec3.create(), state, at), quat.read(quat.create(), state, at + 6)], [position, facing]);
});

test("values are plain objects that copy, compare and survive JSON", () => {
  for (const [type, value] of OBJECTS) {
    const copies = [type.clone(value), type.copy(blankOf(type), value)];
    for (const copy of copies)
      assert.deepEqual([structuredClone(copy), JSON.parse(JSON.stringify(copy))], [value, value]);
    assert.notEqual(copies[0], value);
    if (type === rng) continue;
    assert.ok(type.equals(value, copies[0]));
    for (const key of Object.keys(value)) assert.ok(!type.equals(value, { ...value, [key]: 9 }));
  }
  assert.deepEqual(
    [vec3.set(vec3.create(), 1, 2, 3), vec2.set(vec2.create(), 1, 2)],
    [vec3.create(1, 2, 3), vec2.create(1, 2)],
  );
});

test("the generator gives PCG32's reference stream", () => {
  const generator = rng.create(42, 54n);
  const drawn = Array.from({ length: 3 }, () => rng.nextU32(generator));
  assert.deepEqual(drawn, [0xa15c02b7, 0x7b47f409, 0xba1d3330]);
  assert.deepEqual(rng.create(2 ** 40 + 5), rng.new(rng.create(0), 5, 256, 0, 0));
  for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n, "1", undefined])
    assert.throws(() => rng.create(seed), /rng\.create/);
});

test("a header mismatch names the value", () => {
  const ours = session.create(0xdeadbeef, 60);
  assert.deepEqual([ours.formatVersion, ours.buildId], [session.FORMAT_VERSION, 0xdeadbeef]);
  assert.equal(session.check(ours, JSON.parse(JSON.stringify(ours))), undefined);
  for (const field of Object.keys(ours)) assert.equal(session.check(ours, { ...ours, [field]: 7 }).field, field);
  assert.equal(session.check(ours, { ...ours, tickRate: 30 }).message, "tick rate differs: ours is 60, theirs is 30");
  for (const junk of [null, undefined, "x", { formatVersion: "2" }])
    assert.equal(session.check(ours, junk).field, "formatVersion");
});
