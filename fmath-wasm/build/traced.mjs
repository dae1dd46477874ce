// Writes the recorder's table of the stored types.
import { api, leavesOf, partsOf, tsName } from "./api.mjs";
import { surplusOf } from "./types.mjs";
import { checkedNumbers, refusalOf } from "./values.mjs";

const stored = api.types.filter((type) => type.stored);

/** @param {import("./api.mjs").Type} whole */
function encoder(whole) {
  const surplus = partsOf(whole).flatMap(({ path, type }) =>
    surplusOf(type).map((key) => `if (${["value", ...path, key].join(".")} !== undefined) wouldLose("${key}", where);`),
  );
  const numbers = checkedNumbers("value", whole);
  return [
    `${whole.name}(value: any, words: Int32Array, at: number, where: string): number {`,
    ...numbers.map((number, index) => `words[at + ${index}] = ${number};`),
    ...surplus,
    `return at + ${numbers.length};`,
    "},",
  ];
}

/** @param {boolean} signed */
const scalars = (signed) => JSON.stringify(stored.filter(({ word }) => word?.signed === signed).map(({ name }) => name));

/** The lines of `generated/traced.ts`. */
export const traced = () => [
  `import { signed, unsigned, wouldLose, ${stored.map(refusalOf).join(", ")} } from "../check.js";`,
  `import type { ${stored.map(tsName).join(", ")} } from "./types.js";`,
  "/** The math's own types, by their names in a trace. */",
  "export interface CoreTypes {",
  ...stored.map((type) => `${type.name}: ${tsName(type)};`),
  "}",
  "/** The most words in one value. */",
  `export const MAX_WIDTH = ${Math.max(...stored.map((type) => leavesOf(type).length))};`,
  `export const SIGNED_SCALARS = ${scalars(true)};`,
  `export const UNSIGNED_SCALARS = ${scalars(false)};`,
  "export const CORE_ENCODERS = {",
  ...stored.flatMap(encoder),
  "};",
];
