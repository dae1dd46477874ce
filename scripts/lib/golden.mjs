// Holding a build of the `fmath` command to the golden hashes.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { capture, root, targetDir } from "./run.mjs";

/** The device reports kept in `golden/`. */
export function goldenReports() {
  const files = readdirSync(path.join(root, "golden"), { recursive: true, encoding: "utf8" });
  const reports = files.filter((file) => /\.jsonl?$/.test(file)).map((file) => path.join(root, "golden", file));
  if (reports.length === 0) throw new Error("golden/ holds no device report");
  return reports;
}

/**
 * What `fmath diff` says of files that it can use.
 * @param {string} cli
 * @param {string[]} files
 */
export function diffOf(cli, files) {
  const { status, stdout, stderr } = spawnSync(cli, ["diff", ...files], { encoding: "utf8" });
  if (status !== 0 && status !== 1) throw new Error(`\`fmath diff\` failed: ${stderr}`);
  return { same: status === 0, text: stdout };
}

/**
 * Throws unless the command gives the golden hash of every operation and of every tick of both games.
 * @param {string} label
 * @param {[string, ...string[]]} commandLine
 */
export async function assertGolden(label, [program, ...prefix]) {
  const report = path.join(targetDir, "reports", `${label.replaceAll(/\W+/g, "-")}.json`);
  mkdirSync(path.dirname(report), { recursive: true });
  await capture(program, [...prefix, "probe", "--out", report]);
  await capture(program, [...prefix, "diff", report, ...goldenReports()]);
  console.log(`${label}: the operations, the arena and the course are golden`);
}
