// `fmath benchmark`, as wasm in Node against the native build.
import { readFileSync } from "node:fs";
import { capture } from "../../scripts/lib/run.mjs";
import { nativeCli } from "../../scripts/lib/rust.mjs";
import { buildWebCrate } from "../../scripts/lib/wasm.mjs";
import { printTable } from "./measure.mjs";

const ROUNDS = 5;

await buildWebCrate("dashboard");
const folder = new URL("../../web/src/generated/dashboard/", import.meta.url);
const bindings = await import(`${folder}dashboard.js`);
bindings.initSync({ module: readFileSync(new URL("dashboard_bg.wasm", folder)) });
const cli = await nativeCli();

/**
 * @param {Map<string, number>} best
 * @param {string} json
 */
function keepBest(best, json) {
  for (const { name, nanoseconds } of JSON.parse(json))
    best.set(name, Math.min(best.get(name) ?? Infinity, nanoseconds));
}

const [native, wasm] = [new Map(), new Map()];
for (let round = 0; round < ROUNDS; round++) {
  keepBest(native, await capture(cli, ["benchmark", "--json"]));
  keepBest(wasm, bindings.benchmark());
}

console.log(
  `Wasm in Node ${process.versions.node} against native ${process.arch}, best of ${ROUNDS} interleaved runs\n`,
);
printTable(
  ["Operation", "Wasm, ns", "Native, ns", "Ratio"],
  [...wasm].map(([name, time]) => {
    const ratio = time / native.get(name);
    return [name, time.toFixed(1), native.get(name).toFixed(1), ratio.toFixed(2)];
  }),
);
