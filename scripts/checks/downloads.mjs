// A prebuilt tool is installed only if it is the pinned one and runs. The server here stands for GitHub.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { fromRelease } from "../lib/install.mjs";
import { capture, run } from "../lib/run.mjs";

export const order = 10;
export const linuxOnly = true;

export default async function downloads() {
  const cwd = mkdtempSync(path.join(tmpdir(), "fmath-downloads-"));
  mkdirSync(path.join(cwd, "v1"));
  writeFileSync(path.join(cwd, "v1", "tool"), "#!/bin/sh\necho tool 1\n", { mode: 0o755 });
  writeFileSync(path.join(cwd, "v1", "broken"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  await run("tar", ["-czf", "tool.tar.gz", "v1"], { cwd });
  const bytes = readFileSync(path.join(cwd, "tool.tar.gz"));
  const server = createServer(({ url }, response) => response.writeHead(url === "/tool.tar.gz" ? 200 : 404).end(bytes));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const [mirror, folder] = [`http://127.0.0.1:${port}`, path.join(cwd, "installed")];
  try {
    const good = { archive: "tool.tar.gz", sha256: createHash("sha256").update(bytes).digest("hex"), program: "v1/tool" };
    for (const fault of [{ sha256: "0".repeat(64) }, { archive: "gone.tar.gz" }, { program: "v1/broken" }]) {
      assert.equal(await fromRelease(folder, { ...good, ...fault }, mirror), false);
      assert.ok(!existsSync(folder));
    }
    assert.ok(await fromRelease(folder, good, mirror));
    assert.equal(await capture(path.join(folder, "bin", "tool"), []), "tool 1\n");
  } finally {
    server.close().closeAllConnections();
    rmSync(cwd, { recursive: true });
  }
}
