import { existsSync } from "node:fs";
import path from "node:path";
import { build } from "../lib/parts.mjs";
import { root, run } from "../lib/run.mjs";
import { runPackage } from "../lib/tools.mjs";

export const order = 60;

export default async function types() {
  await build("wasm");
  await runPackage("typescript", "tsc", ["--project", "tsconfig.json"]);
  if (existsSync(path.join(root, "web"))) await run("npm", ["run", "typecheck", "--workspace=web"]);
}
