// The compiled core holds no floating-point instruction.
//
// The target is wasm32, where every such instruction names its type; native code also uses float
// registers to move integers. The build is unoptimized and keeps dead code, which makes the compiler
// emit `#[inline]` functions that nothing calls. A planted fault shows on every run that it does.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { root, run } from "../lib/run.mjs";
import { rustFor, WASM } from "../lib/rust.mjs";

export const order = 26;

const PLANTED = `
#[inline(always)]
pub const fn planted_fault(x: i32) -> i32 { (x as f32 * 1.5) as i32 }
`;

/**
 * Compiles the crate in `folder`, and returns the symbols of its functions that use floats.
 * @param {string} folder
 * @param {string[]} features
 */
async function floatUsers(folder, features) {
  const output = path.join(folder, "core.s");
  const args = ["--edition=2024", "--crate-type=lib", "--crate-name=fmath", `--target=${WASM}`, "-Clink-dead-code"];
  const cfg = features.map((feature) => `--cfg=feature="${feature}"`);
  const source = path.join(folder, "src", "lib.rs");
  await run("rustc", [...args, ...cfg, "--cap-lints=allow", `--emit=asm=${output}`, source], await rustFor(WASM));
  const users = new Set();
  let symbol = "";
  for (const line of readFileSync(output, "utf8").split("\n")) {
    symbol = /^([^.\s]\S*):/.exec(line)?.[1] ?? symbol;
    if (/^\s+(f32|f64|i\d+\.\w+_f(32|64))/.test(line)) users.add(symbol);
  }
  return [...users];
}

export default async function noFloat() {
  const folder = mkdtempSync(path.join(tmpdir(), "fmath-no-float-"));
  try {
    cpSync(path.join(root, "fmath"), folder, { recursive: true });
    for (const features of [[], ["validate"]]) {
      const users = await floatUsers(folder, features);
      if (users.length > 0) throw new Error(`float instructions in ${users.join(", ")}`);
    }
    appendFileSync(path.join(folder, "src", "lib.rs"), PLANTED);
    const caught = (await floatUsers(folder, [])).some((symbol) => symbol.includes("planted_fault"));
    if (!caught) throw new Error("the check missed a planted float multiplication");
    console.log("no float instruction in the core; a planted one was found");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
