import { run } from "../lib/run.mjs";
import { rustComponent } from "../lib/rust.mjs";

export const order = 10;

export default async function rustfmt() {
  await rustComponent("rustfmt", "fmt");
  await run("cargo", ["fmt", "--all", "--check"]);
  for (const folder of ["bench", "bench/collision"]) {
    await run("cargo", ["fmt", `--manifest-path=${folder}/Cargo.toml`, "--check"]);
  }
}
