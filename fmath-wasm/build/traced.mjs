// Writes the recorder's table of the stored types.
import { api, partsOf, tsName } from "./api.mjs";
import { surplusOf } from "./types.mjs";
import { checkedNumbers, refusalOf } from "./values.mjs";

const stored = api.types.filter((type) => type.stored);

/** @param {import("./api.mjs").Type} whole */
function encoder(whole) {
  const surplus = partsOf(whole).flatMap(({ path, type }) =>
    surplusOf(type).map((key) => `without(${["value", ...path].join(".")}, "${key}", where);`),
  );
  return [
    `${whole.name}(value: any, words: number[], where: string): void {`,
    `words.push(${checkedNumbers("value", whole).join(", ")});`,
    ...surplus,
    "},",
  ];
}

/** The lines of `generated/traced.ts`. */
export const traced = () => [
  `import { signed, unsigned, without, ${stored.map(refusalOf).join(", ")} } from "../check.js";`,
  `import type { ${stored.map(tsName).join(", ")} } from "./types.js";`,
  "/** The math's own types, by their names in a trace. */",
  "export interface CoreTypes {",
  ...stored.map((type) => `${type.name}: ${tsName(type)};`),
  "}",
  "export const CORE_ENCODERS = {",
  ...stored.flatMap(encoder),
  "};",
];
