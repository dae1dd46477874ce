// The npm package's API, in Node.
import { readdirSync } from "node:fs";
import path from "node:path";
import { build } from "../lib/parts.mjs";
import { root, runNodeTests } from "../lib/run.mjs";

export const order = 61;

export default async function api() {
  await build("package");
  const folder = path.join(root, "fmath-wasm", "test");
  await runNodeTests(
    readdirSync(folder).flatMap((file) => (file.endsWith(".test.mjs") ? [path.join(folder, file)] : [])),
  );
}
