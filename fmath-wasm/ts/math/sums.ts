// Sums of lists. Only the exact totals cross to the core, which saturates and reports them.
import { notAngle, notAngleDelta, notFixed, notFVec2, notFVec3, notUnit, type Refusal, refuse, signed, typedArray, unsigned } from "../check.js";
import { putFVec2, putFVec3 } from "../generated/results.js";
import type { Angle, AngleDelta, Fixed, FVec2, FVec3, Unit } from "../types.js";
import { result, wasm } from "./module.js";

/** An array of values, or the words that `write` made of them. */
type Items<T> = readonly Readonly<T>[] | Int32Array;

/** The exact total of each of the `axes`, or of the items themselves if there are none. */
function totals(items: Items<unknown>, axes: string, where: string, notOne: Refusal, check = signed): bigint[] {
  const width = axes.length || 1;
  const isFlat = !Array.isArray(items);
  if (isFlat && typedArray(items as Int32Array, "Int32Array", where).length % width) {
    refuse(items.length, where, `a length that is a multiple of ${width}`);
  }
  return Array.from({ length: width }, (_, axis) => {
    // In two halves, no array is long enough to make a sum inexact.
    let [high, low] = [0, 0];
    const [key, { length }] = [axes[axis], items];
    for (let i = isFlat ? axis : 0; i < length; i += isFlat ? width : 1) {
      // Each kind of array is read in a place of its own, so that an engine expects only that kind there.
      const word = isFlat ? (items as Int32Array)[i] : check(key ? (items[i] as Record<string, unknown>)?.[key] : items[i], where, notOne);
      high += word >> 16;
      low += word & 0xffff;
    }
    return (BigInt(high) << 16n) + BigInt(low);
  });
}

const LIMIT = 1n << 32n;

/** Leaves the totals in the result, saturated. */
function saturate(sums: bigint[]) {
  const [x, y = 0n, z = 0n] = sums.map((sum) => (sum > LIMIT ? LIMIT : sum < -LIMIT ? -LIMIT : sum) << 16n);
  wasm.wide_vec3_to_vec(x, y, z);
}

/** The sum of a scalar type `T`. */
export interface Sum<T> {
  /** The exact sum, brought into range once, so the order of the items does not matter. It allocates. */
  sum(items: readonly T[] | Int32Array): T;
}

/** The sum of a vector type `V`. */
export interface VectorSum<V> {
  /** The exact sum, saturated once, so the order of the items does not matter. It allocates. */
  sum(out: V, items: readonly Readonly<V>[] | Int32Array): V;
}

const ofScalars = <T>(where: string, notOne: Refusal): Sum<T> => ({
  sum(items) {
    saturate(totals(items as Items<unknown>, "", where, notOne));
    return result[0] as T;
  },
});

const ofVectors = <V>(axes: string, where: string, notOne: Refusal, put: (out: V) => V): VectorSum<V> => ({
  sum(out, items) {
    saturate(totals(items, axes, where, notOne));
    return put(out);
  },
});

export const fixedSum = ofScalars<Fixed>("fixed.sum", notFixed);
export const unitSum = ofScalars<Unit>("unit.sum", notUnit);
export const angleDeltaSum = ofScalars<AngleDelta>("angleDelta.sum", notAngleDelta);
export const vec2Sum = ofVectors<FVec2>("xy", "vec2.sum", notFVec2, putFVec2);
export const vec3Sum = ofVectors<FVec3>("xyz", "vec3.sum", notFVec3, putFVec3);
export const angleSum: Sum<Angle> = {
  sum: (items) => Number(BigInt.asUintN(32, totals(items, "", "angle.sum", notAngle, unsigned)[0])) as never,
};
