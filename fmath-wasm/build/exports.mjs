// Renames a module's exports to 0, 1, 2 and so on, so that JavaScript finds an operation's by counting.

const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);

/**
 * @param {Buffer} module
 * @param {{ name: string }[]} operations Their exports come first, in this order.
 */
export function numberExports(module, operations) {
  let at = HEADER_BYTES;
  /** @returns {number} */
  const integer = () => (module[at] < 128 ? module[at++] : (module[at++] & 127) + 128 * integer());
  /** @param {number} length */
  const take = (length) => module.subarray(at, (at += length));

  while (module.readUInt8(at++) !== EXPORT_SECTION) take(integer());
  const before = module.subarray(0, at);
  integer();
  /** Each export's kind and index. */
  const targets = new Map(Array.from({ length: integer() }, () => [take(integer()).toString(), [integer(), ...leb128(integer())]]));

  const names = [...new Set([...operations.map(({ name }) => name.replace(".", "_")), ...targets.keys()])];
  const entries = names.flatMap((name, i) => {
    const target = targets.get(name);
    if (!target) throw new Error(`The wasm module does not export ${name}, which is in fmath-ops/api.json. Run npm run generate`);
    return [String(i).length, ...Buffer.from(String(i)), ...target];
  });
  const section = [...leb128(names.length), ...entries];
  return {
    bytes: Buffer.concat([before, Buffer.from([...leb128(section.length), ...section]), module.subarray(at)]),
    numbers: Object.fromEntries(names.map((name, i) => [name, i])),
  };
}
