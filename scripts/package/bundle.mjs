// Bundles one entry of the package into a file that needs no other, except in workerd.
import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "rolldown";
import { crate, wasmFile } from "./modules.mjs";

/** What `ts/build.d.ts` declares. */
const MODULE = "fmath:module";

/**
 * Inline wasm needs no file system, no fetch and no bundler plugin, and is ready synchronously.
 * @param {string} module
 */
const inlineSource = (module) => `
  const text = atob("${readFileSync(wasmFile(module)).toString("base64")}");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  export default new WebAssembly.Module(bytes);
`;

/**
 * @param {object} options
 * @param {string} options.source The entry's file in `ts/`.
 * @param {string} options.module The wasm module that it runs.
 * @param {string} options.file
 * @param {"esm" | "cjs"} options.format
 * @param {boolean} [options.importsWasm] For workerd, which compiles wasm only from a `.wasm` import.
 */
export async function bundle({ source, module, file, format, importsWasm = false }) {
  await build({
    input: path.join(crate, "ts", source),
    transform: { define: { VALIDATE: String(module === "validate") }, target: "es2022" },
    plugins: [
      {
        name: "wasm",
        resolveId: (id) => (id !== MODULE ? null : importsWasm ? { id: `./${module}.wasm`, external: true } : id),
        load: (id) => (id === MODULE ? inlineSource(module) : null),
      },
    ],
    output: { file, format, minify: true, comments: false },
  });
}
