// docs/precision.md and its plots must be what `fmath precision-report` writes today.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { root, run } from "../lib/run.mjs";
import { nativeCli } from "../lib/rust.mjs";

export const order = 45;

/**
 * The text of the page and of each plot under `folder`, by its name there.
 * @param {string} folder
 * @returns {Map<string, string>}
 */
function readReport(folder) {
  const names = ["precision.md", ...readdirSync(path.join(folder, "precision")).map((name) => `precision/${name}`)];
  return new Map(names.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]));
}

export default async function precisionReport() {
  const scratch = mkdtempSync(path.join(tmpdir(), "fmath-precision-"));
  try {
    const destination = ["--out", path.join(scratch, "precision.md"), "--plots", path.join(scratch, "precision")];
    await run(await nativeCli(), ["precision-report", ...destination]);
    const [fresh, stored] = [readReport(scratch), readReport(path.join(root, "docs"))];
    const stale = [...new Set([...fresh.keys(), ...stored.keys()])].filter((name) => fresh.get(name) !== stored.get(name));
    if (stale.length > 0) {
      throw new Error(
        `Out of date in docs/: ${stale.join(", ")}. The text is in fmath-precision/src/report.md. Write them again with\n` +
          "cargo run --release -p fmath-cli -- precision-report --out docs/precision.md --plots docs/precision",
      );
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
