// Builds the sandbox: one HTML file that holds the package and needs no request, so that it can forbid them all.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";

export interface Sandbox {
  fileName: string;
  source: string;
}

export async function buildSandbox(folder: string): Promise<Sandbox> {
  const { outputFiles } = await build({
    entryPoints: [path.join(folder, "worker/main.ts")],
    bundle: true,
    minify: true,
    format: "iife",
    conditions: ["fmath-validate"],
    write: false,
  });
  const runtime = JSON.stringify(outputFiles[0]!.text).replaceAll("<", "\\x3c");
  // A browser hashes the script after it has turned CRLF into LF.
  const frame = (await readFile(path.join(folder, "frame.js"), "utf8")).replaceAll("\r\n", "\n");
  const script = `const RUNTIME = ${runtime};\n${frame}`;
  const hash = createHash("sha256").update(script).digest();
  const policy = `default-src 'none'; script-src 'sha256-${hash.toString("base64")}' 'wasm-unsafe-eval' blob:; worker-src blob:`;
  return {
    fileName: `assets/sandbox-${hash.toString("hex", 0, 4)}.html`,
    source: `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Sandbox for examples</title>
<script>${script}</script>
`,
  };
}
