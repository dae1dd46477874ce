// Sums of lists. Only the exact totals cross to the core, which saturates and reports them.
import { notAngle, notAngleDelta, notFixed, notFVec2, notFVec3, notUnit, type Refusal, refuse, signed, typedArray, unsigned } from "../check.js";
import { putFVec2, putFVec3 } from "../generated/results.js";
import type { Angle, AngleDelta, Fixed, FVec2, FVec3, Unit } from "../types.js";
import { result, wasm } from "./module.js";

/** An array of values, or the words that `write` made of them. */
type Items<T> = readonly Readonly<T>[] | Int32Array;

/** The exact total of every `step`th word from `first` on. In two halves, no array is long enough to make it inexact. */
function total(words: Int32Array, first: number, step: number): bigint {
  let high = 0;
  let low = 0;
  for (let i = first; i < words.length; i += step) {
    high += words[i] >> 16;
    low += words[i] & 0xffff;
  }
  return (BigInt(high) << 16n) + BigInt(low);
}

/** The exact total of each of the `axes`, or of the items themselves if there are none. */
function totals(items: Items<unknown>, axes: string, where: string, notOne: Refusal, check = signed): bigint[] {
  const keys = axes ? axes.split("") : [""];
  if (!Array.isArray(items)) {
    const words = typedArray(items as Int32Array, "Int32Array", where);
    if (words.length % keys.length) refuse(words.length, where, `a length that is a multiple of ${keys.length}`);
    return keys.map((_, axis) => total(words, axis, keys.length));
  }
  const words = new Int32Array(items.length);
  return keys.map((key) => {
    for (let i = 0; i < words.length; i++) words[i] = check(key ? items[i]?.[key] : items[i], where, notOne);
    return total(words, 0, 1);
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
