import { run } from "../lib/run.mjs";
import { rustComponent } from "../lib/rust.mjs";

export const order = 20;

export default async function clippy() {
  await rustComponent("clippy", "clippy");
  await run("cargo", ["clippy", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
  // Code that is compiled only when a feature is off.
  await run("cargo", ["clippy", "--package=fmath", "--", "-D", "warnings"]);
}
