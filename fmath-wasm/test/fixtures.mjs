// The project's own data, for the tests.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { nativeCli } from "../../scripts/lib/rust.mjs";
import { api, typeOf } from "../build/api.mjs";
import { isFarFromUnit, readCorpus } from "./consumer/calls.mjs";

const read = (file, encoding) => readFileSync(new URL(file, import.meta.url), encoding);

/** A type with all that it is made of written out. */
export function resolved(reference) {
  if (reference === null || reference === "text") return reference;
  const { name, word, fields, list, array, length, unit_default: unit } = typeof reference === "string" ? typeOf(reference) : reference;
  const parts = fields?.map((field) => ({ name: field.name, type: resolved(field.type) }));
  return { name, word, unit, length, fields: parts, list: list && resolved(list), array: array && resolved(array) };
}

/** Every operation that JavaScript can run, which is all but those on `f32`. */
export const table = api.operations
  .filter(({ name }) => !name.endsWith("_f32"))
  .map(({ name, kind, collision, scene, parameters, result, optional, variant_of: variantOf }) => ({
    name,
    kind,
    collision,
    scene,
    optional,
    variantOf,
    parameters: parameters.map((parameter) => ({ ...parameter, type: resolved(parameter.handle ? { list: "triangle" } : parameter.type) })),
    result: resolved(result),
  }));

export const corpusBytes = read("../../corpus/inputs.bin");

const goldenLines = read("../../golden/operations.txt", "utf8").matchAll(/^(\w+\.\w+) ([\da-f]{64})/gm);
const golden = Object.fromEntries([...goldenLines].map(([, name, hash]) => [name, hash]));
export const goldenHashes = Object.fromEntries(table.map(({ name }) => [name, golden[name]]));

/** Rust's answer to each call of the corpus that JavaScript must refuse, so that the others can be hashed. */
export async function refusedCalls() {
  const corpus = readCorpus(corpusBytes);
  const calls = table.flatMap((operation) =>
    corpus.get(operation.name).flatMap((numbers) => (isFarFromUnit(operation, numbers) ? [[operation.name, ...numbers].join(" ")] : [])),
  );
  const fmath = process.env.FMATH_CLI ?? (await nativeCli());
  const answers = execFileSync(fmath, ["eval"], { input: calls.join("\n"), encoding: "utf8" }).split("\n");
  return Object.fromEntries(calls.map((call, i) => [call, answers[i]]));
}
