// The description of types and operations in `fmath-ops/api.json`.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Word
 * @property {number} bits
 * @property {boolean} signed
 * @property {boolean} float
 *
 * @typedef {object} Type
 * @property {string} name Such as `vec3`, which is also its namespace.
 * @property {string} rust Such as `FVec3`, which is also its TypeScript name.
 * @property {string} doc
 * @property {Word} [word] If it is one number.
 * @property {{ name: string, type: string }[]} [fields] If it is not.
 * @property {boolean} [stored]
 * @property {boolean} [tuple]
 * @property {boolean} [collision]
 * @property {number[]} [unit_default] If it is a direction or a rotation.
 *
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} type A name, for operations of the kind `math`.
 * @property {string} domain
 * @property {boolean} changed
 * @property {boolean} handle Whether it is a built level, which has no entry among the types.
 *
 * @typedef {object} Operation
 * @property {string} name As in `fmath eval`, such as `fixed.mul_add`.
 * @property {string} function The Rust function that it runs.
 * @property {"math" | "float" | "text" | "list" | "bytes"} kind
 * @property {Parameter[]} parameters
 * @property {string | null} result
 * @property {boolean} optional
 * @property {boolean} collision
 * @property {boolean} scene
 * @property {string | null} variant_of
 * @property {string} doc
 */

/** @type {{ types: Type[], operations: Operation[] }} */
export const api = JSON.parse(readFileSync(new URL("../../fmath-ops/api.json", import.meta.url), "utf8"));

/** Those with a generated function. Those on floats, text and lists, and what scenes run, are written by hand. */
export const operations = api.operations.filter((each) => each.kind === "math" && !each.variant_of && !each.scene);

/** @param {{ name: string }} operation */
export const familyOf = ({ name }) => name.split(".")[0] ?? "";

/**
 * The operations of the main module or of collision's, family by family. Its exports are numbered in this order.
 * @param {boolean} isCollision
 */
export function numberedOperations(isCollision) {
  const own = operations.filter(({ collision }) => collision === isCollision);
  return [...new Set(own.map(familyOf))].flatMap((family) => own.filter((each) => familyOf(each) === family));
}

/** @param {string} name */
export const camelCase = (name) => name.replaceAll(/(?<=[a-z\d])_([a-z\d])/g, (_, letter) => letter.toUpperCase());

/** @param {string} name */
export function typeOf(name) {
  const type = api.types.find((each) => each.name === name);
  if (!type) throw new Error(`fmath-ops/api.json has no type ${JSON.stringify(name)}`);
  return type;
}

/**
 * A value and every part of it, in order, each with the JavaScript properties that lead to it.
 * @param {Type} type
 * @param {string[]} path
 * @returns {{ path: string[], type: Type }[]}
 */
export function partsOf(type, path = []) {
  const inside = type.fields?.flatMap((field) => partsOf(typeOf(field.type), [...path, camelCase(field.name)]));
  return [{ path, type }, ...(inside ?? [])];
}

/**
 * The numbers of a value, in order, each as JavaScript holds it.
 * @param {Type} whole
 */
export const leavesOf = (whole) =>
  partsOf(whole).flatMap(({ path, type }) =>
    type.word ? [{ path, type, ...type.word, signed: type.word.signed || type.name === "bits" }] : [],
  );

/** @typedef {ReturnType<typeof leavesOf>[number]} Leaf */

/**
 * Whether a type is one of JavaScript's own.
 * @param {Type} type
 */
export const isPrimitive = (type) => !type.doc;

/** The types that have a name in TypeScript. */
export const namedTypes = api.types.filter((type) => !isPrimitive(type));

/** @param {Type} type */
export function tsName(type) {
  if (!isPrimitive(type)) return type.rust;
  if (type.word?.bits === 1) return "boolean";
  return type.word?.float || (type.word?.bits ?? 0) <= 32 ? "number" : "bigint";
}

/**
 * The lines of a doc comment, with the names in its code as JavaScript has them.
 * @param {string} text
 */
export const docComment = (text) => [
  "/**",
  ...text
    .replaceAll(/`[^`]+`/g, camelCase)
    .split("\n")
    .map((line) => ` * ${line}`),
  " */",
];
