import { build } from "../lib/parts.mjs";
import { run } from "../lib/run.mjs";
import { runPackage } from "../lib/tools.mjs";

export const order = 75;

export default async function server() {
  await build("package");
  await runPackage("typescript", "tsc", ["--project", "examples/server"]);
  // The validating build, so that the test also sees any overflow in the game.
  const node = ["--import=tsx", "--conditions=fmath-validate", "--test", "--test-reporter=spec"];
  await run(process.execPath, [...node, "examples/server/server.test.mjs"]);
}
