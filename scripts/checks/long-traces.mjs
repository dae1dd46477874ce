// Two full-state traces of an hour are compared in 64 MB.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { run } from "../lib/run.mjs";
import { nativeCli } from "../lib/rust.mjs";

export const order = 45;
export const linuxOnly = true;

const LIMIT_KIB = 62_500;

export default async function longTraces() {
  const fmath = await nativeCli();
  const folder = mkdtempSync(path.join(tmpdir(), "fmath-"));
  try {
    const [clean, faulted] = [path.join(folder, "clean.jsonl"), path.join(folder, "faulted.jsonl")];
    const hour = ["simulate", "--ticks", "216000"];
    await Promise.all([
      run(fmath, [...hour, "--out", clean]),
      run(fmath, [...hour, "--out", faulted, "--fault", "100000:5:position.x"]),
    ]);
    // The limit is on address space, which is stricter than one on resident memory.
    const script = `ulimit -v ${LIMIT_KIB} && exec "$0" diff "$1" "$2"`;
    const diff = spawnSync("sh", ["-c", script, fmath, clean, faulted], { encoding: "utf8" });
    assert.equal(diff.status, 1, diff.stderr);
    assert.match(diff.stdout, /at tick 100000.*position\.x of agent 5 differs by 1 raw/);
    assert.match(diff.stdout, /0 to 216000/);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
