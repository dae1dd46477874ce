// The Unity package's generated C#: compiling the Rust for it, writing it, and telling whether it is current.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { digestOf } from "./install.mjs";
import { capture, root, run, targetDir } from "./run.mjs";
import { rustFor, WASM } from "./rust.mjs";
import { runPackage } from "./tools.mjs";
import { unityDir } from "./unity.mjs";

/** Where `Pages.cs` has the tables: in the second page, far from any number that code computes with. */
const TABLES_ADDRESS = 0x123_4560;

/** @type {Record<string, { crate: string, stack: number, features?: string }>} The data lies just above the stack. */
const MODULES = {
  core: { crate: "fmath-csharp-core", stack: TABLES_ADDRESS },
  validate: { crate: "fmath-csharp-core", stack: TABLES_ADDRESS, features: "validate" },
  probe: { crate: "fmath-csharp-probe", stack: 1 << 18 },
  trace: { crate: "fmath-csharp-trace", stack: 1 << 16 },
};

/** All that the output depends on, but the compiler. */
const SOURCES = [
  "Cargo.lock",
  "Cargo.toml",
  "corpus/inputs.bin",
  "fmath/src",
  "fmath-csharp/modules",
  "fmath-csharp/names.txt",
  "fmath-csharp/src",
  "fmath-derive/src",
  "fmath-diagnostics/src",
  "fmath-ops/api.json",
  "fmath-ops/src",
  ...["arena", "blocks", "course", "operations"].map((name) => `golden/${name}.txt`),
  "scripts/lib/translation.mjs",
];

/** The digests of the sources and of each file, as they were when it was written. */
const RECORD = path.join(root, "fmath-csharp", "generated.json");

/** @returns {{ sources: string, files: Record<string, string> }} */
const recorded = () => (existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, "utf8")) : { sources: "", files: {} });

function sourcesDigest() {
  const files = SOURCES.flatMap((source) => {
    const start = path.join(root, source);
    if (!statSync(start).isDirectory()) return [start];
    const inside = readdirSync(start, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll(path.sep, "/"));
    return inside.toSorted().map((file) => path.join(start, file));
  });
  return digestOf(files.filter((file) => statSync(file).isFile()));
}

/** Cargo's options that keep this machine's folders out of the messages of panics. */
function withoutFolders() {
  const registry = path.join(process.env.CARGO_HOME ?? path.join(homedir(), ".cargo"), "registry", "src");
  const crates = existsSync(registry) ? readdirSync(registry).map((name) => path.join(registry, name)) : [];
  return [root, ...crates].map((folder) => `--remap-path-prefix=${folder}=`);
}

/**
 * @param {string} name
 * @param {string} folder
 */
async function compileModule(name, folder) {
  const { crate, stack, features = "" } = MODULES[name];
  // Not wasm's wide arithmetic, tempting as it is: Rust 1.95 compiles `saturating_mul` wrongly with it.
  const flags = ["--cfg=fmath_csharp", ...withoutFolders()];
  const options = [`--package=${crate}`, `--features=${features}`, `--target=${WASM}`, "--profile=wasm", `--target-dir=${folder}`];
  const env = { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  await run("cargo", ["rustc", "--quiet", ...options, "--", `-Clink-arg=-zstack-size=${stack}`], { ...(await rustFor(WASM)), env });
  const compiled = path.join(folder, WASM, "wasm", `${crate.replaceAll("-", "_")}.wasm`);
  // The compiler has chosen what to inline, and a table may begin or end with zeros.
  const passes = ["--skip-pass=memory-packing", "--one-caller-inline-max-function-size=0", "-O3", "--ssa-nomerge", "--debuginfo"];
  await runPackage("binaryen", "wasm-opt", [...passes, compiled, "-o", path.join(folder, `${name}.wasm`)]);
}

/**
 * Writes every generated file into a package, and returns their paths in it.
 * @param {string} top
 */
export async function translateInto(top) {
  const folder = path.join(targetDir, "translated");
  mkdirSync(folder, { recursive: true });
  for (const name of Object.keys(MODULES)) await compileModule(name, folder);
  return (await capture("cargo", ["run", "--quiet", "--package=fmath-csharp", "--", "package", top, folder])).trim().split(/\r?\n/);
}

/** Writes the package's generated files, and removes those that are no longer generated. */
export async function translate() {
  const written = (await translateInto(unityDir)).toSorted();
  for (const file of Object.keys(recorded().files)) if (!written.includes(file)) rmSync(path.join(unityDir, file), { force: true });
  const files = Object.fromEntries(written.map((file) => [file, digestOf([path.join(unityDir, file)])]));
  writeFileSync(RECORD, `${JSON.stringify({ sources: sourcesDigest(), files }, null, 2)}\n`);
}

/** Compilers differ in what they write, so this compares digests and not the output. Golden hashes show that it is right. */
export function assertTranslationIsCurrent() {
  const { sources, files } = recorded();
  if (sources !== sourcesDigest()) throw new Error("the Unity package is older than the Rust: run `npm run unity:generate`");
  for (const [file, digest] of Object.entries(files)) {
    const full = path.join(unityDir, file);
    if (!existsSync(full) || digestOf([full]) !== digest) {
      throw new Error(`unity/${file} is generated, and was changed: run \`npm run unity:generate\``);
    }
  }
}
