// Makes wasm code compressible. `ts/unpack.ts` undoes it.
//
// Inlined copies of a kernel differ mostly in which locals they use, so with those indices set apart,
// deflate finds the rest repeated. Nothing is parsed: any byte that looks like such an opcode counts.

/** The opcodes of `local.get`, `local.set` and `local.tee`, as in `ts/unpack.ts`. */
const [LOCAL_GET, LOCAL_TEE] = [0x20, 0x22];

/**
 * The same bytes with the indices of locals last, and where those start.
 * @param {Uint8Array} bytes
 */
export function splitLocals(bytes) {
  /** @type {[number[], number[]]} */
  const [rest, locals] = [[], []];
  let isLocal = false;
  for (const byte of bytes) {
    (isLocal ? locals : rest).push(byte);
    isLocal = !isLocal && byte >= LOCAL_GET && byte <= LOCAL_TEE;
  }
  return { split: Uint8Array.from(rest.concat(locals)), localsAt: rest.length };
}
