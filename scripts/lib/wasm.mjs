// Compiling the workspace's crates to WebAssembly.
import path from "node:path";
import { root, run } from "./run.mjs";
import { rustFor, WASM } from "./rust.mjs";
import { wasmBindgen, wasmPack } from "./tools.mjs";

/**
 * Builds a wasm-bindgen crate into `outDir`, as `<name>.js`, `<name>.d.ts` and `<name>_bg.wasm`.
 * @param {string} crate Its folder.
 * @param {string} outDir
 * @param {string} name
 * @param {string[]} [cargoArgs]
 */
export async function bindgenCrate(crate, outDir, name, cargoArgs = []) {
  const paths = [...(await rustFor(WASM)).paths, await wasmBindgen()];
  const options = ["--target=web", "--profile=wasm", "--mode=no-install", "--no-opt", "--no-pack"];
  const output = [`--out-dir=${outDir}`, `--out-name=${name}`];
  await run(await wasmPack(), ["--log-level=error", "build", ...options, ...output, crate, "--", ...cargoArgs], {
    paths,
  });
}

/** @type {Record<string, [string, ...string[]]>} The folder and cargo's arguments for each wasm crate that the dashboard imports. */
const WEB_CRATES = { dashboard: ["fmath-wasm/bindings", "--features=dashboard"], plots: ["web/plots"] };

export const webCrates = Object.keys(WEB_CRATES);

/** @param {string} name One of {@link webCrates}. */
export function buildWebCrate(name) {
  const [folder, ...cargoArgs] = WEB_CRATES[name];
  return bindgenCrate(path.join(root, folder), path.join(root, "web", "src", "generated", name), name, cargoArgs);
}
