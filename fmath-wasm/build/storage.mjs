// Writes the functions that make, copy, compare and store each type's objects.
import { camelCase, leavesOf } from "./api.mjs";
import { checkedNumbers, defaultNumbers, fill, fromWord, literal, storedNumbers } from "./values.mjs";

/** @typedef {import("./api.mjs").Type} Type */
/** @typedef {import("./bindings.mjs").Method} Method */

/** Their `create` takes arguments, or has another name. */
const OWN_CREATE = new Set(["vec2", "vec3", "rng", "session", "mover", "body"]);

/**
 * @param {Type} type
 * @param {string} name
 * @param {string} doc
 * @returns {Method}
 */
export const creator = (type, name, doc) => ({
  doc,
  head: `${name}(): ${type.rust}`,
  statements: [`return ${literal(type, defaultNumbers(type))} as never;`],
});

/**
 * @param {Type} type One that is an object.
 * @returns {Method[]}
 */
export function storageMethods(type) {
  const [T, namespace, leaves] = [type.rust, camelCase(type.name), leavesOf(type)];
  const start = leaves.some((_, i) => defaultNumbers(type)[i] === String(2 ** 30))
    ? " A direction starts as +X in 2D and +Z in 3D, and a rotation as the identity."
    : "";
  const create = OWN_CREATE.has(type.name) ? [] : [creator(type, "create", `A new \`${T}\`.${start}`)];
  if (!type.stored) return create;
  /**
   * `| 0` turns -0 into 0.
   * @param {string} variable
   * @param {string} method
   */
  const numbersOf = (variable, method) => {
    const checked = checkedNumbers(variable, type, `${namespace}.${method}`);
    return leaves.map((leaf, i) => fromWord(leaf, `${checked[i]} | 0`));
  };
  const [left, right] = ["a", "b"].map((variable) => checkedNumbers(variable, type, `${namespace}.equals`));
  /** @param {number} index */
  const word = (index) => `array[offset${index ? ` + ${index}` : ""}]`;
  /** @param {string} method */
  const span = (method) => `span(array, offset, ${leaves.length}, "${namespace}.${method}")`;
  const written = checkedNumbers("value", type, `${namespace}.write`);
  return [
    ...create,
    {
      doc: "A new object with the same raw values.",
      head: `clone(value: Readonly<${T}>): ${T}`,
      statements: [`return ${literal(type, numbersOf("value", "clone"))};`],
    },
    {
      doc: "Copies the raw values to `out`.",
      head: `copy(out: ${T}, value: Readonly<${T}>): ${T}`,
      statements: [...fill([{ variable: "out", type, numbers: numbersOf("value", "copy") }]), "return out;"],
    },
    {
      doc: "Whether every raw value is the same.",
      head: `equals(a: Readonly<${T}>, b: Readonly<${T}>): boolean`,
      statements: [`return !(${leaves.map((_, i) => `(${left?.[i]} ^ ${right?.[i]})`).join(" | ")});`],
    },
    {
      doc: "Reads the value that `write` put at `offset`.",
      head: `read(out: ${T}, array: Int32Array, offset: number): ${T}`,
      statements: [
        `${span("read")};`,
        ...fill([{ variable: "out", type, numbers: storedNumbers([type], word)[0] ?? [] }]),
        "return out;",
      ],
    },
    {
      doc: `Puts the value in ${leaves.length} words of a snapshot, as Rust encodes it, and returns the next offset.`,
      head: `write(array: Int32Array, offset: number, value: Readonly<${T}>): number`,
      statements: [
        `const end = ${span("write")}, ${written.map((number, i) => `n${i} = ${number}`).join(", ")};`,
        ...written.map((_, i) => `${word(i)} = n${i};`),
        "return end;",
      ],
    },
  ];
}
