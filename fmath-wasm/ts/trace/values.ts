// The values that a trace holds as one field.
import * as check from "../check.js";
import { CORE_ENCODERS, type CoreTypes } from "../generated/traced.js";

/** The types that a field can have in a trace, each with the values that it holds. */
export interface FieldTypes extends CoreTypes {
  i32: number;
  u32: number;
  /** Signed or not. */
  u64: bigint;
  bool: boolean;
  /** A number that a 32-bit float holds exactly, as from a `Float32Array` or `Math.fround`. */
  f32: number;
  /** Any number, with all of its bits. */
  f64: number;
}

/** Appends a value's words, or throws an error that starts with `where`. */
type Encode = (value: unknown, words: number[], where: string) => void;

const word =
  (notOne: check.Refusal, toWord = check.signed): Encode =>
  (value, words, where) =>
    words.push(toWord(value, where, notOne));

// The Rust side gives every NaN the same bits.
const bits = new DataView(new ArrayBuffer(8));
const number = (value: unknown, where: string) =>
  typeof value === "number" ? value : check.refuse(value, where, "a number");

export const ENCODERS: Record<keyof FieldTypes, Encode> = {
  ...CORE_ENCODERS,
  i32: word(check.notI32),
  u32: word(check.notU32, check.unsigned),
  u64(value, words, where) {
    if (typeof value !== "bigint" || value < -(2n ** 63n) || value >= 2n ** 64n)
      check.refuse(value, where, "a bigint of 64 bits");
    bits.setBigUint64(0, value);
    words.push(bits.getInt32(4), bits.getInt32(0));
  },
  bool: (value, words, where) =>
    words.push(typeof value === "boolean" ? Number(value) : check.refuse(value, where, "a boolean")),
  f32(value, words, where) {
    bits.setFloat32(0, number(value, where));
    if (!Object.is(bits.getFloat32(0), value))
      check.refuse(value, where, "a number that a 32-bit float holds exactly", 'Declare it "f64"');
    words.push(bits.getInt32(0));
  },
  f64(value, words, where) {
    bits.setFloat64(0, number(value, where));
    words.push(bits.getInt32(4), bits.getInt32(0));
  },
};
