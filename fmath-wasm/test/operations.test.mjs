// What holds for every operation of the table. The golden hashes are checked in each runtime, by packed.mjs.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as fmath from "fmath-wasm";
import { argumentsOf, camelCase, corpusHashes, functionOf, outsOf, readCorpus } from "./consumer/calls.mjs";
import { corpusBytes, goldenHashes, table } from "./fixtures.mjs";

const corpus = readCorpus(corpusBytes);
const NOT_RAW = [1.5, Number.NaN, undefined, null, "3", 2 ** 40, Infinity, 3n, true, [1], { valueOf: () => 1 }];

/** A case that the operation accepts. */
const sampleOf = (operation) =>
  corpus.get(operation.name).find((numbers) => {
    try {
      return call(operation, argumentsOf(operation, numbers)) || true;
    } catch {
      return false;
    }
  });

function call(operation, values, outs = outsOf(fmath, operation, values)) {
  return [functionOf(fmath, operation)(...outs, ...values), ...outs];
}

/** Each way to spoil one argument, or one component of it. */
function* spoiled(value, type) {
  if (type === "text") return yield* [undefined, 1.5];
  if (type.startsWith("[")) return yield* [undefined, [...value], Float32Array.from(value)];
  const outOfRange = type === "angle" || type === "uint" ? [-1, 2 ** 32] : [2 ** 31, -(2 ** 31) - 1];
  if (typeof value !== "object") return yield* [...NOT_RAW, ...outOfRange];
  yield* [undefined, null, 7];
  for (const key of Object.keys(value)) for (const bad of [...NOT_RAW, ...outOfRange]) yield { ...value, [key]: bad };
}

test("an argument that is not an integer of its type is refused by name, and nothing is written", () => {
  for (const operation of table) {
    const sample = sampleOf(operation);
    operation.parameters.forEach(({ type }, index) => {
      for (const bad of spoiled(argumentsOf(operation, sample)[index], type)) {
        const values = argumentsOf(operation, sample);
        const outs = outsOf(fmath, operation, values);
        const before = structuredClone(outs);
        values[index] = bad;
        const isNamed = ({ message }) => message.startsWith(`${camelCase(operation.name)}: expected `);
        assert.throws(() => call(operation, values, outs), isNamed, `${operation.name}, argument ${index}`);
        assert.deepEqual(outs, before);
      }
    });
  }
});

test("the refusal says how to convert", () => {
  const { fixed, trig, vec3 } = fmath;
  assert.throws(
    () => fixed.mul(1.5, fixed.ONE),
    /^RangeError: fixed\.mul: .*got 1\.5\. Convert with fixed\.fromNumber/,
  );
  assert.throws(() => trig.sin("90"), /^TypeError: trig\.sin: .*got "90"\. Convert with angle\.fromDegreesNumber/);
  assert.throws(() => vec3.length({ x: 0.5, y: 0, z: 0 }), /Convert with vec3\.fromNumbers/);
});

test("out may be any argument of its shape", () => {
  let aliased = 0;
  for (const operation of table.filter(({ name }) => !/^(batch|rng)\./.test(name))) {
    for (const numbers of corpus.get(operation.name).slice(-20)) {
      const [out] = outsOf(fmath, operation, []);
      if (!out) break;
      const [returned] = call(operation, argumentsOf(operation, numbers), [out]);
      operation.parameters.forEach((_, index) => {
        const values = argumentsOf(operation, numbers);
        if (returned === false || String(Object.keys(values[index])) !== String(Object.keys(out))) return;
        call(operation, values, [values[index]]);
        assert.deepEqual(values[index], out, operation.name);
        aliased += 1;
      });
    }
  }
  assert.ok(aliased > 1000);
});

test("-0 is taken as 0 and never given back", () => {
  for (const operation of table.filter(({ parameters }) => parameters.every(({ type }) => /^(?!text)\w/.test(type)))) {
    const zeros = argumentsOf(operation, Array(16).fill(0));
    const negated = zeros.map((zero) =>
      zero === 0 ? -0 : Object.fromEntries(Object.keys(zero).map((key) => [key, -0])),
    );
    assert.deepEqual(call(operation, negated), call(operation, zeros), operation.name);
  }
});

test("a result that is 1 raw off changes its operation's hash", async () => {
  const sqrt = table.filter(({ name }) => name === "fixed.sqrt");
  const [[victim]] = corpus.get("fixed.sqrt").slice(-1);
  const broken = { fixed: { sqrt: (a) => fmath.fixed.sqrt(a) + Number(a === victim) } };
  assert.equal((await corpusHashes(fmath, sqrt, corpus))["fixed.sqrt"], goldenHashes["fixed.sqrt"]);
  assert.notEqual((await corpusHashes(broken, sqrt, corpus))["fixed.sqrt"], goldenHashes["fixed.sqrt"]);
});
