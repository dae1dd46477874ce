// The packed npm package gives the golden hashes in Node, Bun, Deno, workerd, Chromium and Firefox.
import { build } from "../lib/parts.mjs";
import { runNodeTests } from "../lib/run.mjs";
import { chromium, firefox, runtimes } from "../lib/tools.mjs";

export const order = 62;

export default async function everyRuntime() {
  await build("package");
  for (const install of [runtimes, chromium, firefox]) await install();
  await runNodeTests(["fmath-wasm/test/packed.mjs"]);
}
