// One game, written in Rust, TypeScript and C#, has one trace.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { captureProgram } from "../lib/dotnet.mjs";
import { diffOf } from "../lib/golden.mjs";
import { build } from "../lib/parts.mjs";
import { capture, targetDir } from "../lib/run.mjs";
import { nativeCli } from "../lib/rust.mjs";
import { runPackage } from "../lib/tools.mjs";
import { packageProgram } from "../lib/unity.mjs";

export const order = 76;

const GAME = "examples/runners";

/**
 * @param {string} name
 * @param {string} trace
 */
function saved(name, trace) {
  const file = path.join(targetDir, "runners", `${name}.jsonl`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, trace);
  return file;
}

export default async function threeLanguages() {
  await build("package");
  await runPackage("typescript", "tsc", ["--project", GAME]);
  const program = await packageProgram("Runners", [GAME], ["fMath.Core", "fMath.Trace"]);
  const traces = {
    rust: await capture("cargo", ["run", "--quiet", "--package=fmath-runners"]),
    typescript: await capture(process.execPath, ["--import=tsx", `${GAME}/runners.ts`]),
    csharp: await captureProgram("mono", program),
  };
  // Generic code is where a compiler that has no JIT to fall back on would fail.
  if (process.platform === "linux") assert.ok((await captureProgram("mono-aot", program)) === traces.csharp, "full AOT wrote another trace");
  const cli = await nativeCli();
  const files = Object.entries(traces).map(([name, trace]) => saved(name, trace));
  assert.match(diffOf(cli, files).text, /^Same: .*\b600\b/);
  for (const [name, trace] of Object.entries(traces)) {
    assert.ok(trace.replace(`"device":"${name}"`, '"device":"rust"') === traces.rust, `the ${name} trace has other bytes`);
  }
  assert.match(traces.rust, /\["spark",\d/, "no runner hit a wall");

  const faulted = saved("faulted", await captureProgram("mono", program, ["345"]));
  const { text } = diffOf(cli, [files[0], files[1], faulted]);
  assert.match(text, /^Diverged: csharp .* at tick 345, in the state, on the same inputs: body\.position\.z of runner 1 differs by 1 raw/);
  console.log(`The three traces are the same, byte for byte. With a fault in C#:\n${text.split("\n")[0]}`);
}
