import { notRng, notU32, refuse, signed, unsigned } from "../check.js";
import { rngOperations } from "../generated/operations.js";
import type { Rng } from "../types.js";
import { listWords, result, wasm } from "./module.js";
import { namespace } from "./namespace.js";

const blank = (): Rng => ({ stateLow: 0, stateHigh: 0, incrementLow: 0, incrementHigh: 0 });

/** The low and the high word of a 64-bit integer. */
function halves(value: number | bigint): [number, number] {
  const whole = Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof whole !== "bigint" || whole >> 64n)
    refuse(value, "rng.create", "a safe integer or a bigint, from 0 to 2^64 - 1");
  return [Number(whole & 0xffff_ffffn), Number(whole >> 32n)];
}

const weightedIndex = wasm.rng_weighted_index;

const word = (value: number, where: string): number => signed(value, where, notRng);

/** The length of an array or a typed array, once it and the generator are checked. */
function lengthOf(generator: Rng, list: ArrayLike<unknown>, where: string): number {
  word(generator?.stateLow, where);
  word(generator.stateHigh, where);
  word(generator.incrementLow, where);
  word(generator.incrementHigh, where);
  return typeof list === "object" && list?.length >= 0 ? list.length : refuse(list, where, "an array");
}

/** A seeded generator to keep in the game's state (PCG32). Each draw advances it in place. Not for secrets. */
export const rng = namespace(rngOperations, {
  /** A new generator. Each `stream` below 2^63 gives another sequence for the same seed. */
  create: (seed: number | bigint, stream: number | bigint = 0): Rng =>
    rngOperations.new(blank(), ...halves(seed), ...halves(stream)),
  /** Puts any array or typed array in a random order, all orders equally likely, and returns it. */
  shuffle<Items extends { [index: number]: unknown; length: number }>(generator: Rng, items: Items): Items {
    // Only JavaScript can move its own values, so Rust's loop is repeated here.
    for (let last = lengthOf(generator, items, "rng.shuffle") - 1; last > 0; last--) {
      const other = rngOperations.below(generator, last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  },
  /**
   * An index, each as likely as its share of the weights: up to 12,288 plain integers from 0 to 2^32 - 1.
   * `undefined`, with no draw, if no weight is above 0.
   */
  weightedIndex(generator: Rng, weights: ArrayLike<number>): number | undefined {
    const where = "rng.weightedIndex";
    const count = lengthOf(generator, weights, where);
    if (count > listWords.length) refuse(count, where, `at most ${listWords.length} weights`);
    for (let i = 0; i < count; i++) listWords[i] = unsigned(weights[i], where, notU32);
    const { stateLow, stateHigh, incrementLow, incrementHigh } = generator;
    if (!weightedIndex(stateLow, stateHigh, incrementLow, incrementHigh, count)) return undefined;
    // All are read first, since a setter may call the library. The increment does not change.
    const index = result[0], low = result[1], high = result[2];
    generator.stateLow = low;
    generator.stateHigh = high;
    return index;
  },
} as const);
