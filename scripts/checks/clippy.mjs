import { capture, run } from "../lib/run.mjs";
import { rustComponent, rustFor, WASM } from "../lib/rust.mjs";

export const order = 20;

const BENCH_RUST_MINOR = 95;

export default async function clippy() {
  await rustComponent("clippy", "clippy");
  await run("cargo", ["clippy", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
  // Code that is compiled only when a feature is off: the vector loops give way to `validate`.
  for (const features of ["", "simd"]) {
    await run("cargo", ["clippy", "--package=fmath", `--features=${features}`, "--", "-D", "warnings"]);
  }
  // What is compiled only for C#.
  const env = { CARGO_ENCODED_RUSTFLAGS: "--cfg=fmath_csharp" };
  const module = ["--package=fmath-csharp-core", "--features=validate", `--target=${WASM}`];
  if ((await rustFor(WASM)).paths.length === 0) await run("cargo", ["clippy", ...module, "--", "-D", "warnings"], { env });
  const minor = Number(/^rustc 1\.(\d+)/.exec(await capture("rustc", ["--version"]))?.[1]);
  if (minor < BENCH_RUST_MINOR && !process.env.CI) {
    console.log(`Skipped bench/, whose peers need Rust 1.${BENCH_RUST_MINOR}`);
  } else {
    await run("cargo", ["clippy", "--manifest-path=bench/Cargo.toml", "--", "-D", "warnings"]);
  }
}
