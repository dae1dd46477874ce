import { notRng, refuse, signed, span } from "../check.js";
import { rngOperations } from "../generated/operations.js";
import type { Rng } from "../types.js";
import { namespace } from "./namespace.js";
import { putRng } from "./results.js";

const blank = (): Rng => ({ stateLow: 0, stateHigh: 0, incrementLow: 0, incrementHigh: 0 });

/** The low and the high word of a 64-bit integer. */
function halves(value: number | bigint): [number, number] {
  const whole = Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof whole !== "bigint" || whole >> 64n)
    refuse(value, "rng.create", "a safe integer or a bigint, from 0 to 2^64 - 1");
  return [Number(whole & 0xffff_ffffn), Number(whole >> 32n)];
}

function copy(out: Rng, from: Readonly<Rng>, where: string): Rng {
  out.stateLow = signed(from?.stateLow, where, notRng) | 0;
  out.stateHigh = signed(from?.stateHigh, where, notRng) | 0;
  out.incrementLow = signed(from?.incrementLow, where, notRng) | 0;
  out.incrementHigh = signed(from?.incrementHigh, where, notRng) | 0;
  return out;
}

/** A seeded generator to keep in the game's state (PCG32). Each draw advances it in place. Not for secrets. */
export const rng = namespace(rngOperations, {
  /** A new generator. Each `stream` below 2^63 gives another sequence for the same seed. */
  create: (seed: number | bigint, stream: number | bigint = 0): Rng =>
    rngOperations.new(blank(), ...halves(seed), ...halves(stream)),
  /** A new generator that will draw the same values. */
  clone: (generator: Readonly<Rng>): Rng => copy(blank(), generator, "rng.clone"),
  /** Gives `out` the state of `generator`. */
  copy: (out: Rng, generator: Readonly<Rng>): Rng => copy(out, generator, "rng.copy"),
  /** Reads the state that `write` put at `offset`. */
  read(out: Rng, array: Int32Array, offset: number): Rng {
    span(array, offset, 4, "rng.read");
    return putRng(out, offset, array);
  },
  /** Puts the state in four words of a snapshot, as Rust encodes it, and returns the next offset. */
  write(array: Int32Array, offset: number, generator: Readonly<Rng>): number {
    const end = span(array, offset, 4, "rng.write");
    array[offset] = signed(generator?.stateLow, "rng.write", notRng);
    array[offset + 1] = signed(generator?.stateHigh, "rng.write", notRng);
    array[offset + 2] = signed(generator?.incrementLow, "rng.write", notRng);
    array[offset + 3] = signed(generator?.incrementHigh, "rng.write", notRng);
    return end;
  },
} as const);
