import { build } from "../lib/parts.mjs";
import { runNodeTests } from "../lib/run.mjs";

export const order = 90;

export default async function gitInstall() {
  await build("package");
  await runNodeTests(["fmath-wasm/test/from-git.mjs"]);
}
