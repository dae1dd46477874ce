import { build } from "../lib/parts.mjs";
import { run } from "../lib/run.mjs";
import { runPackage } from "../lib/tools.mjs";

export const order = 60;

export default async function types() {
  // Building the package type-checks its source.
  await build("wasm");
  await runPackage("typescript", "tsc", ["--project", "tsconfig.json"]);
  await run("npm", ["run", "typecheck", "--workspace=web"]);
}
