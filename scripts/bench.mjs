// `npm run bench [-- native|js|wasm] [ARGUMENT...]`: one part with its arguments, or all of them.
import { main, run } from "./lib/run.mjs";

/** @type {Map<string, (args: string[]) => Promise<void>>} */
const PARTS = new Map([
  ["native", (args) => run("cargo", ["run", "--release", "--manifest-path=bench/Cargo.toml", "--", ...args])],
]);

await main(async () => {
  const [chosen, ...args] = process.argv.slice(2);
  for (const name of chosen === undefined ? PARTS.keys() : [chosen]) {
    const part = PARTS.get(name);
    if (!part) throw new Error(`there is no part "${name}"; the parts are ${[...PARTS.keys()].join(", ")}`);
    await part(args);
  }
});
