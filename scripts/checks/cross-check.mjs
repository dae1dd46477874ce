// Type-checks the core for the platforms whose programs cannot run here.
import { run } from "../lib/run.mjs";
import { CHECKED_TARGETS, rustFor } from "../lib/rust.mjs";

export const order = 25;

export default async function crossCheck() {
  for (const target of CHECKED_TARGETS) {
    const args = ["check", "--package=fmath", "--features=float,simd,validate", `--target=${target}`];
    await run("cargo", args, await rustFor(target));
    console.log(`${target}: type-checked, not run`);
  }
}
