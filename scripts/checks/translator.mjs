import { runNodeTests } from "../lib/run.mjs";
import { nodeModules } from "../lib/tools.mjs";

export const order = 52;

export default async function translator() {
  await nodeModules();
  await runNodeTests(["fmath-csharp/tests/translator.test.mjs"]);
}
