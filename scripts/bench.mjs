// `npm run bench [-- native|collision|js|wasm] [ARGUMENT...]`: one part with its arguments, or all of them.
import { build } from "./lib/parts.mjs";
import { main, run } from "./lib/run.mjs";

/**
 * @param {string} script
 * @param {string[]} parts What it needs built.
 */
const inNode = (script, parts) => async () => {
  await build(...parts);
  await run(process.execPath, [`fmath-wasm/bench/${script}.mjs`]);
};

/** @param {string} folder */
const inCargo = (folder) => (/** @type {string[]} */ args) =>
  run("cargo", ["run", "--release", `--manifest-path=${folder}/Cargo.toml`, "--", ...args]);

const PARTS = new Map([
  ["native", inCargo("bench")],
  ["collision", inCargo("bench/collision")],
  ["js", inNode("calls", ["package"])],
  ["js-collision", inNode("collision", ["package"])],
  ["wasm", inNode("wasm", [])],
]);

await main(async () => {
  const [chosen, ...args] = process.argv.slice(2);
  for (const name of chosen === undefined ? PARTS.keys() : [chosen]) {
    const part = PARTS.get(name);
    if (!part) throw new Error(`there is no part "${name}"; the parts are ${[...PARTS.keys()].join(", ")}`);
    await part(args);
  }
});
