// Words cross to wasm, and a hash back, through memory that `bindings/src/mailbox.rs` keeps.
import module from "fmath:module";
import { has_room, initSync, mailbox } from "../generated/trace/bindings.js";
import type { Words } from "./words.js";

// Only its first call makes an instance.
const { memory } = initSync({ module });

let heap = new Int32Array(0);
let [start, capacity] = [0, 0];

/** Growing the memory leaves a view of it empty. */
function view(): Int32Array {
  if (heap.length > 0) return heap;
  // Rust grows it by what it needs, and each time may start a full collection. So go on to grow it by more.
  has_room(Math.min(memory.buffer.byteLength / 4, 64 << 20));
  return (heap = new Int32Array(memory.buffer));
}

/** Puts the words where the next call of `record` or `hash` looks for them. */
export function post({ array }: Words): void {
  // One that a state far past the limits has stretched is given back.
  if (array.length > capacity || capacity > 1 << 20) {
    // It is emptied if this throws.
    capacity = 0;
    start = mailbox(array.length) >>> 2;
    capacity = array.length;
  }
  view().set(array, start);
}

const DIGITS = Uint8Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
const digit = (word: number, place: number) => DIGITS[(word >> (4 * place)) & 15];

/**
 * Throws what such a call returned, or else gives the hash that it left, as 16 hex digits. Joining
 * pieces would make several strings.
 */
export function hashUnless(error: unknown): string {
  if (error !== undefined) throw error;
  const low = view()[start];
  const high = heap[start + 1];
  return String.fromCharCode(
    digit(high, 7), digit(high, 6), digit(high, 5), digit(high, 4), digit(high, 3), digit(high, 2), digit(high, 1), digit(high, 0),
    digit(low, 7), digit(low, 6), digit(low, 5), digit(low, 4), digit(low, 3), digit(low, 2), digit(low, 1), digit(low, 0),
  );
}
