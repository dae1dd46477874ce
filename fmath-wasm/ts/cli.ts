#!/usr/bin/env node
// `npx fmath-wasm`: the `diff` and `probe` of the `fmath` command, for machines without Rust.
import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { parseArgs } from "node:util";
import { diffStreams, probe, type ProbeOptions } from "./diagnostics.js";

const USAGE = `Usage: fmath-wasm diff FILE FILE... [--json] [--link [--base URL]]
       fmath-wasm probe --out FILE [--device NAME] [--fault TICK:AGENT:FIELD [--scene course]]

diff   Names the tick, entity and field at which two to eight traces or device reports part.
       The file - is standard input.
       Exits with 0 if they are the same, 1 if they diverge, and 2 if a file cannot be used.
probe  Writes this engine's device report. Exits with 1 if it departs from the golden results.`;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** A stream's many small buffers would cost more than the diff, which is done with a chunk when it asks for the next. */
async function* readIntoOneBuffer(file: string): AsyncGenerator<Uint8Array> {
  const handle = await open(file);
  try {
    const buffer = new Uint8Array(1 << 20);
    for (let length; (length = (await handle.read(buffer, 0, buffer.length, null)).bytesRead); ) yield buffer.subarray(0, length);
  } finally {
    await handle.close();
  }
}

async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === "-" ? process.stdin : readIntoOneBuffer(file);
  } catch (error) {
    throw new Error(`cannot read ${file}: ${messageOf(error)}`);
  }
}

async function runDiff(args: string[]): Promise<boolean> {
  const options = { json: { type: "boolean" }, link: { type: "boolean" }, base: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.base !== undefined && !values.link) throw new Error("--base needs --link");
  if (positionals.indexOf("-") !== positionals.lastIndexOf("-")) throw new Error("standard input can be only one of the files");
  const files = positionals.map((file) => ({ name: file === "-" ? "standard input" : file, data: chunksOf(file) }));
  const { text, ...found } = await diffStreams(files, { link: values.base ?? values.link });
  process.stdout.write(
    values.json ? `${JSON.stringify(found, null, 2)}\n` : text + (found.link ? `\n${found.link}\n` : ""),
  );
  return found.same;
}

/** An existing file is replaced only once the new one is whole. Rust's `replace_file` is out of reach: wasm has no files. */
function replaceFile(path: string, text: string) {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device, a pipe or a link to nothing must be written to, not renamed over.
  if (!existing?.isFile()) return writeFileSync(path, text);
  accessSync(path, constants.W_OK);
  const target = realpathSync(path);
  const draft = `${target}.${crypto.randomUUID()}.tmp`;
  try {
    writeFileSync(draft, text, { flag: "wx", mode: 0o600, flush: true });
    chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

function runProbe(args: string[]): boolean {
  const options = { out: { type: "string" }, device: { type: "string" }, fault: { type: "string" }, scene: { type: "string" } } as const;
  const { out, device, fault, scene } = parseArgs({ args, options }).values;
  if (out === undefined) throw new Error("probe needs --out FILE");
  const engine = ["bun", "deno"].find((name) => name in process.versions) ?? "node";
  const { golden, summary, report } = probe({
    device: device ?? `${engine}-${process.arch}-${process.platform}`,
    os: process.platform,
    runtime: `${engine} ${process.versions[engine]} on ${process.arch}`,
    fault,
    scene: scene as ProbeOptions["scene"],
  });
  try {
    replaceFile(out, report);
  } catch (error) {
    throw new Error(`cannot write ${out}: ${messageOf(error)}`);
  }
  // Not on standard output, which may be where the report goes.
  console.error(`Wrote ${out}. ${summary}`);
  return golden;
}

function fail(error: unknown) {
  // A file's name must not be able to steer the terminal.
  console.error(`fmath-wasm: ${messageOf(error).replaceAll(/\p{Cc}/gu, "\ufffd")}`);
  process.exitCode = 2;
}

// When the reader goes away, as `head` does, the exit code still tells the verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));

const [command, ...args] = process.argv.slice(2);
try {
  if ([command, ...args].some((each) => each === "--help" || each === "-h")) console.log(USAGE);
  else if (command === "diff") process.exitCode = (await runDiff(args)) ? 0 : 1;
  else if (command === "probe") process.exitCode = runProbe(args) ? 0 : 1;
  else {
    console.error(USAGE);
    process.exitCode = 2;
  }
} catch (error) {
  fail(error);
}
