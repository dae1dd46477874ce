// Writes what the loader of tuning data needs to know of each stored type.
import { api, tsName } from "./api.mjs";

/** @param {import("./api.mjs").Type} type */
function shape({ name, word, fields, unit_default }) {
  if (word) return `{ parse: wasm.${name}_stored, isSigned: ${word.signed} }`;
  const pairs = JSON.stringify(Object.fromEntries(fields?.map((field) => [field.name, field.type]) ?? []));
  return `{ fields: ${pairs}${unit_default ? ", isUnitLength: true" : ""} }`;
}

/** The lines of `generated/stored.ts`. */
export function stored() {
  const types = api.types.filter((type) => type.stored);
  return [
    'import { wasm } from "../math/module.js";',
    `import type { ${types.map(tsName).join(", ")} } from "./types.js";`,
    "/** The types of fmath that tuning data can hold, by name. */",
    "export interface StoredTypes {",
    ...types.map((type) => `  ${type.name}: ${tsName(type)};`),
    "}",
    "export const STORED = {",
    ...types.map((type) => `  ${type.name}: ${shape(type)},`),
    "};",
  ];
}
