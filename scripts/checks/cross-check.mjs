// Type-checks the core and the probe for the platforms whose programs cannot run here.
import { run } from "../lib/run.mjs";
import { CHECKED_TARGETS, rustFor } from "../lib/rust.mjs";

export const order = 25;

export default async function crossCheck() {
  for (const target of CHECKED_TARGETS) {
    const packages = ["--package=fmath", "--package=fmath-diagnostics"];
    const features = "--features=fmath/float,fmath/simd,fmath/validate,fmath-diagnostics/probe";
    await run("cargo", ["check", ...packages, features, `--target=${target}`], await rustFor(target));
    console.log(`${target}: type-checked, not run`);
  }
}
