// The project's own data, for the tests.
import { readFileSync } from "node:fs";
import { parseTable } from "../build/table.mjs";

const read = (file, encoding) => readFileSync(new URL(file, import.meta.url), encoding);

export const table = parseTable(read("../ts/generated/operations.tsv", "utf8"));

export const corpusBytes = read("../../corpus/inputs.bin");

const goldenLines = read("../../golden/operations.txt", "utf8").matchAll(/^(\w+\.\w+) ([\da-f]{64})/gm);
export const goldenHashes = Object.fromEntries([...goldenLines].map(([, name, hash]) => [name, hash]));
