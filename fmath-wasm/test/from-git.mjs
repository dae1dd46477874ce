// Installs the last commit as a git dependency, which has npm build the package in a fresh clone.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, run, targetDir } from "../../scripts/lib/run.mjs";
import { assertGolden, newProject, reportOf } from "./installed.mjs";

test("npm install git+file://", async () => {
  const cwd = newProject();
  // Sharing Cargo's folder spares compiling a module again whose sources are the same in the clone.
  const env = { CARGO_TARGET_DIR: targetDir };
  await run("npm", ["install", "--no-audit", "--no-fund", `git+${pathToFileURL(root).href}`], { cwd, env });
  assertGolden(await reportOf(cwd, process.execPath, "import.mjs"));
});
