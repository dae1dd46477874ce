// A project outside the checkout with the package installed in it, and the judge of what it reports.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { diff } from "fmath-wasm/diagnostics";
import { goldenReports } from "../../scripts/lib/golden.mjs";
import { run } from "../../scripts/lib/run.mjs";
import { corpusBytes, goldenHashes, refusedCalls, table } from "./fixtures.mjs";

const refused = await refusedCalls();

export function newProject() {
  const project = mkdtempSync(path.join(tmpdir(), "fmath-consumer-"));
  after(() => rmSync(project, { recursive: true, force: true, maxRetries: 5 }));
  cpSync(new URL("consumer", import.meta.url), project, { recursive: true });
  writeFileSync(path.join(project, "package.json"), '{ "private": true, "type": "module" }');
  const values = JSON.stringify({ table, refused, corpusBase64: corpusBytes.toString("base64") });
  const data = `export const { table, refused, corpusBase64 } = ${values};`;
  writeFileSync(path.join(project, "data.mjs"), data);
  return project;
}

export function assertGolden(text, { validates = false } = {}) {
  const { error, hashes, report, ...rest } = JSON.parse(text);
  assert.equal(error, undefined);
  assert.deepEqual(hashes, goldenHashes);
  assert.deepEqual(rest, { validates, desync: "1 position.y" });
  const golden = goldenReports().map((name) => ({ name, data: readFileSync(name) }));
  const found = diff([{ name: "this runtime", data: report }, ...golden]);
  assert.ok(found.same, found.text);
}

/** Runs a script that writes its report to the file named last. */
export async function reportOf(project, command, ...args) {
  const file = path.join(project, `${crypto.randomUUID()}.json`);
  await run(command, [...args, file], { cwd: project, env: { DO_NOT_TRACK: "1", DENO_NO_UPDATE_CHECK: "1" } });
  return readFileSync(file, "utf8");
}
