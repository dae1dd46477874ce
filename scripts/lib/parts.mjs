// What `npm run build` can build. A part is built at most once in a run, however many steps need it.
import { run } from "./run.mjs";
import { nodeModules } from "./tools.mjs";
import { buildWebCrate, webCrates } from "./wasm.mjs";

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  // Imported late, because on a fresh clone its bundler has only just been installed.
  package: async () => (await import("../../fmath-wasm/build/build.mjs")).buildPackage(),
  ...Object.fromEntries(webCrates.map((name) => [name, () => buildWebCrate(name)])),
  // Everything that the dashboard's source imports.
  wasm: () => build("package", ...webCrates),
  site: async () => {
    await build("wasm");
    await run("npm", ["run", "build", "--workspace=web"]);
  },
};

/** @type {Map<string, Promise<void>>} */
const started = new Map();

/** @param {...string} names */
export async function build(...names) {
  await nodeModules();
  for (const name of names) {
    const part = Object.hasOwn(PARTS, name) ? PARTS[name] : undefined;
    if (!part) throw new Error(`there is no part "${name}"; the parts are ${Object.keys(PARTS).join(", ")}`);
    if (!started.has(name)) started.set(name, part());
    await started.get(name);
  }
}
