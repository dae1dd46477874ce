import { refuse } from "../check.js";
import { rngOperations } from "../generated/operations.js";
import type { Rng } from "../types.js";
import { namespace } from "./namespace.js";

const blank = (): Rng => ({ stateLow: 0, stateHigh: 0, incrementLow: 0, incrementHigh: 0 });

/** The low and the high word of a 64-bit integer. */
function halves(value: number | bigint): [number, number] {
  const whole = Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof whole !== "bigint" || whole >> 64n)
    refuse(value, "rng.create", "a safe integer or a bigint, from 0 to 2^64 - 1");
  return [Number(whole & 0xffff_ffffn), Number(whole >> 32n)];
}

/** A seeded generator to keep in the game's state (PCG32). Each draw advances it in place. Not for secrets. */
export const rng = namespace(rngOperations, {
  /** A new generator. Each `stream` below 2^63 gives another sequence for the same seed. */
  create: (seed: number | bigint, stream: number | bigint = 0): Rng =>
    rngOperations.new(blank(), ...halves(seed), ...halves(stream)),
} as const);
