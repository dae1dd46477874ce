// Writes a function for each type of object that checks one and puts its words in wasm's memory.
import { leavesOf, tsName } from "./api.mjs";
import { objectTypes } from "./types.mjs";
import { checkedNumbers, lengthChecks, refusalOf } from "./values.mjs";

const sent = objectTypes.filter((type) => !type.tuple && leavesOf(type).every(({ bits }) => bits === 32));

/** @param {import("./api.mjs").Type} type */
function sender(type) {
  const numbers = checkedNumbers("value", type);
  const variables = numbers.map((_, i) => `n${i}`);
  return [
    `export function send${type.rust}(words: Int32Array, at: number, value: Readonly<${type.rust}>, where: string): number {`,
    `const ${numbers.map((number, i) => `n${i} = ${number}`).join(", ")};`,
    ...lengthChecks(type, variables),
    ...variables.map((variable, i) => `words[at + ${i}] = ${variable};`),
    `return at + ${numbers.length};`,
    "}",
  ];
}

/** The lines of `generated/senders.ts`. */
export const senders = () => [
  `import { signed, unsigned, ${sent.map(refusalOf).join(", ")} } from "../check.js";`,
  'import { notUnitLength, SQUARE_SLACK, UNIT_SQUARE } from "../math/length.js";',
  `import type { ${sent.map(tsName).join(", ")} } from "./types.js";`,
  "/** No object has more words. */",
  `export const WIDEST = ${Math.max(...sent.map((type) => leavesOf(type).length))};`,
  ...sent.flatMap(sender),
];
