// The package against Math and gl-matrix: single calls, and a whole tick.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { angle, fixed, quat, rng, trig, unit3, vec3 } from "fmath-wasm";
import { garbagePerCall, halfCircleTick, wholeCircleTick } from "./garbage.mjs";
import { COUNT, printTable, race } from "./measure.mjs";
import { raceTicks } from "./tick.mjs";

/** Its functions, apart from its namespace of getters, so that it is timed at its best. @type {any} */
const glMatrix = createRequire(import.meta.url)("gl-matrix");
const { normalize: glNormalize, transformQuat: glRotate, add: glAdd } = glMatrix.vec3;

/**
 * @template T
 * @param {() => T} make
 */
const many = (make) => Array.from({ length: COUNT }, make);

const generator = rng.create(2);
const coordinate = () => rng.fixedRange(generator, fixed.fromInt(-500), fixed.fromInt(500));
const angles = many(() => rng.angle(generator));
const points = many(() => vec3.create(coordinate(), coordinate(), coordinate()));
const rotations = many(() =>
  quat.angleAxis(quat.create(), rng.angle(generator), rng.direction3(unit3.create(), generator)),
);
const [xs, ys] = [many(coordinate), many(coordinate)];

const radians = angles.map((each) => angle.toRadiansNumber(each));
const [floatXs, floatYs] = [xs, ys].map((values) => values.map((each) => fixed.toNumber(each)));
const floatPoints = points.map((p) => Float32Array.of(...[p.x, p.y, p.z].map((c) => fixed.toNumber(c))));
const floatRotations = rotations.map((q) => Float32Array.from([q.x, q.y, q.z, q.w], (c) => Number(c) / 2 ** 30));

const [out, direction, floatOut] = [vec3.create(), unit3.create(), new Float32Array(3)];
/** Every result is stored, so that no call can be dropped. @type {any} */
const words = new Int32Array(COUNT);
const floats = new Float64Array(COUNT);

/** Each loop is its own function, as in a game, so that every call site has one target. */
/** @type {[string, string, () => void, () => void][]} */
const PEERS = [
  [
    "trig.sin",
    "Math.sin",
    () => {
      for (let i = 0; i < COUNT; i++) words[i] = trig.sin(angles[i]);
    },
    () => {
      for (let i = 0; i < COUNT; i++) floats[i] = Math.sin(radians[i]);
    },
  ],
  [
    "trig.atan2",
    "Math.atan2",
    () => {
      for (let i = 0; i < COUNT; i++) words[i] = trig.atan2(ys[i], xs[i]);
    },
    () => {
      for (let i = 0; i < COUNT; i++) floats[i] = Math.atan2(floatYs[i], floatXs[i]);
    },
  ],
  [
    "vec3.normalize",
    "gl-matrix",
    () => {
      for (let i = 0; i < COUNT; i++) vec3.normalize(direction, points[i]);
    },
    () => {
      for (let i = 0; i < COUNT; i++) glNormalize(floatOut, floatPoints[i]);
    },
  ],
  [
    "quat.rotate",
    "gl-matrix",
    () => {
      for (let i = 0; i < COUNT; i++) quat.rotate(out, rotations[i], points[i]);
    },
    () => {
      for (let i = 0; i < COUNT; i++) glRotate(floatOut, floatPoints[i], floatRotations[i]);
    },
  ],
  [
    "vec3.add",
    "gl-matrix",
    () => {
      for (let i = 0; i < COUNT; i++) vec3.add(out, points[i], points[i ^ 1]);
    },
    () => {
      for (let i = 0; i < COUNT; i++) glAdd(floatOut, floatPoints[i], floatPoints[i ^ 1]);
    },
  ],
  [
    "fixed.mul",
    "a float's `*`",
    () => {
      for (let i = 0; i < COUNT; i++) words[i] = fixed.mul(xs[i], fixed.HALF);
    },
    () => {
      for (let i = 0; i < COUNT; i++) floats[i] = floatXs[i] * 0.5;
    },
  ],
];

const [tick, floatTick] = raceTicks();

console.log(`Node ${process.versions.node}, ${COUNT} random game-scale inputs, best of many interleaved runs\n`);
const races = PEERS.map(([name, peer, ...loops]) => ({ name, peer, times: race(loops) }));
printTable(
  ["Call", "ns", "Peer", "ns", "Ratio"],
  [...races, { name: "A tick of 8 agents", peer: "gl-matrix", times: [tick, floatTick] }].map(({ name, peer, times: [ours, theirs] }) => [
    name,
    ours.toFixed(1),
    peer,
    theirs.toFixed(1),
    (ours / theirs).toFixed(2),
  ]),
);
console.log(`Bytes allocated by a tick of 8 agents, with angles under half a turn: ${garbagePerCall(halfCircleTick)}`);
console.log(`The same, with angles all round the circle: ${garbagePerCall(wholeCircleTick)}`);
console.log(
  `The main entry with its wasm, gzipped: ${gzipSync(readFileSync(new URL(import.meta.resolve("fmath-wasm")))).length} bytes\n`,
);
