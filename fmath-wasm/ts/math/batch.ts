// Arrays pass through the wasm memory a chunk at a time, so that the memory never has to grow.
import { notFixed, notFVec3, refuse, signed, typedArray } from "../check.js";
import { checkFQuat, checkFVec3 } from "../generated/checks.js";
import type { Fixed, FQuat, FVec3 } from "../types.js";
import type { Numbers3, Numbers4 } from "./components.js";
import { CHUNK, flags, input, output, wasm } from "./module.js";
import { vec3 } from "./vectors.js";

/** The number of items of `width` words in `array`. */
function countOf(array: Int32Array, width: number, where: string): number {
  const { length } = typedArray(array, "Int32Array", where);
  return length % width === 0 ? length / width : refuse(length, where, "a length that is a multiple of 3");
}

function matching(array: Int32Array | Uint8Array, length: number, where: string, kind = "Int32Array") {
  if (typedArray(array, kind, where).length !== length) refuse(array.length, where, `an array of length ${length}`);
}

/** Refuses two arrays that share memory without being the same words: a later chunk would read results. */
function apart(a: Int32Array | Uint8Array, b: Int32Array, where: string) {
  if (a === b || a.buffer !== b.buffer) return;
  const gap = b.byteOffset - a.byteOffset;
  if (gap < a.byteLength && -gap < b.byteLength && (gap !== 0 || a.byteLength !== b.byteLength)) {
    throw new RangeError(`${where}: two of the arrays overlap in part. Pass the same array, or copy one with slice`);
  }
}

/** Copies up to a chunk of items, from item `first` on, into the wasm memory. */
function send(to: Int32Array, array: Int32Array, first: number, width: number) {
  to.set(array.length > CHUNK * width ? array.subarray(first * width, (first + CHUNK) * width) : array);
}

/** Makes a function that copies results out of `region`. It keeps its last view, to spare garbage. */
function receiver(region: Int32Array | Uint8Array, width: number) {
  let view = region;
  return (array: Int32Array | Uint8Array, first: number) => {
    const length = Math.min(array.length - first * width, CHUNK * width);
    if (view.length !== length) view = region.subarray(0, length);
    array.set(view, first * width);
  };
}

const receiveVectors = receiver(output, 3);
const receiveFlags = receiver(flags, 1);
const receiveSines = receiver(output, 1);
const receiveCosines = receiver(output.subarray(CHUNK), 1);

function transform(
  out: Int32Array,
  q: Readonly<FQuat>,
  translation: Readonly<FVec3>,
  points: Int32Array,
  where: string,
) {
  const count = countOf(points, 3, where);
  matching(out, points.length, where);
  apart(out, points, where);
  checkFQuat(q, where);
  checkFVec3(translation, where);
  const { x: qx, y: qy, z: qz, w: qw } = q as unknown as Numbers4;
  const { x, y, z } = translation as unknown as Numbers3;
  for (let first = 0; first < count; first += CHUNK) {
    send(input, points, first, 3);
    wasm.batch_transform(count - first, qx, qy, qz, qw, x, y, z);
    receiveVectors(out, first);
  }
  return out;
}

/**
 * One operation over many values, with the bits of the scalar forms. A vector takes three words:
 * x, y, z. An output may be the input array itself. Lengths that do not match, and arrays that
 * overlap in part, throw, and then nothing is written.
 */
export const batch = {
  /** Adds each velocity times `dt` to its position, as `vec3.scale` and then `vec3.add` do. */
  integrate(positions: Int32Array, velocities: Int32Array, dt: Fixed): Int32Array {
    const count = countOf(positions, 3, "batch.integrate");
    matching(velocities, positions.length, "batch.integrate");
    apart(positions, velocities, "batch.integrate");
    const step = signed(dt, "batch.integrate", notFixed);
    for (let first = 0; first < count; first += CHUNK) {
      send(input, velocities, first, 3);
      send(output, positions, first, 3);
      wasm.batch_integrate(count - first, step);
      receiveVectors(positions, first);
    }
    return positions;
  },
  /** `quat.rotate` of each point. */
  rotate(out: Int32Array, q: Readonly<FQuat>, points: Int32Array): Int32Array {
    return transform(out, q, vec3.ZERO, points, "batch.rotate");
  },
  /** `quat.rotate` of each point, plus `translation`. */
  transform(out: Int32Array, q: Readonly<FQuat>, translation: Readonly<FVec3>, points: Int32Array): Int32Array {
    return transform(out, q, translation, points, "batch.transform");
  },
  /** `vec3.withinDistance` of each point, as one 0 or 1 for each. */
  withinDistance(out: Uint8Array, points: Int32Array, center: Readonly<FVec3>, radius: Fixed): Uint8Array {
    const where = "batch.withinDistance";
    const count = countOf(points, 3, where);
    matching(out, count, where, "Uint8Array");
    apart(out, points, where);
    const x = signed(center?.x, where, notFVec3);
    const y = signed(center?.y, where, notFVec3);
    const z = signed(center?.z, where, notFVec3);
    const reach = signed(radius, where, notFixed);
    for (let first = 0; first < count; first += CHUNK) {
      send(input, points, first, 3);
      wasm.batch_within_distance(count - first, x, y, z, reach);
      receiveFlags(out, first);
    }
    return out;
  },
  /** The direction of each vector. That of zero is +Z. */
  normalize(out: Int32Array, vectors: Int32Array): Int32Array {
    const count = countOf(vectors, 3, "batch.normalize");
    matching(out, vectors.length, "batch.normalize");
    apart(out, vectors, "batch.normalize");
    for (let first = 0; first < count; first += CHUNK) {
      send(input, vectors, first, 3);
      wasm.batch_normalize(count - first);
      receiveVectors(out, first);
    }
    return out;
  },
  /** The sine and cosine of each angle. Angles are stored as `angle.write` stores them. */
  sinCos(sines: Int32Array, cosines: Int32Array, angles: Int32Array): void {
    const count = countOf(angles, 1, "batch.sinCos");
    matching(sines, count, "batch.sinCos");
    matching(cosines, count, "batch.sinCos");
    apart(sines, angles, "batch.sinCos");
    apart(cosines, angles, "batch.sinCos");
    apart(sines, cosines, "batch.sinCos");
    for (let first = 0; first < count; first += CHUNK) {
      send(input, angles, first, 1);
      wasm.batch_sin_cos(count - first);
      receiveSines(sines, first);
      receiveCosines(cosines, first);
    }
  },
} as const;
