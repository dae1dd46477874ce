// The instance of the main wasm module. Its memory cannot grow, so these views stay attached.
import compiled from "fmath:module";

/** The raw exports, which check nothing. Always write `wasm.name`: the bundler shortens those names. */
export const wasm = new WebAssembly.Instance(compiled).exports as Record<string, (...words: number[]) => number>;

const { buffer } = wasm.memory as unknown as WebAssembly.Memory;

/** The words of the last result that was too large to return. */
export const result = new Int32Array(buffer, wasm.result_address(), 8);

/** As in `src/scratch.rs`. */
export const CHUNK = 2048;

const scratch = wasm.scratch_address();
const ARRAY_BYTES = 12 * CHUNK;

export const input = new Int32Array(buffer, scratch, 3 * CHUNK);
export const output = new Int32Array(buffer, scratch + ARRAY_BYTES, 3 * CHUNK);
export const flags = new Uint8Array(buffer, scratch + 2 * ARRAY_BYTES, CHUNK);
export const textBytes = new Uint8Array(buffer, scratch, 2 * ARRAY_BYTES);
