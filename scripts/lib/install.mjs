// The ways a tool can be installed. Each says what it does, and does nothing the second time.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { run, which } from "./run.mjs";

/** Where tools are kept, for every checkout on the machine. */
export const toolsDir =
  process.env.FMATH_TOOLS ?? path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "fmath");

/** @param {string} what */
export function announce(what) {
  console.error(`Installing ${what}`);
}

/**
 * A short hash of these files' contents.
 * @param {string[]} files
 */
export function digestOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}

/** @param {string} name */
const marker = (name) => path.join(toolsDir, name, ".installed");

/** @param {string} name */
export const isCached = (name) => existsSync(marker(name));

/**
 * The folder of a cached tool, filled by `fill` unless an earlier run finished doing so.
 * @param {string} name Includes the version, so that a new version is a new folder.
 * @param {(folder: string) => Promise<void>} fill Gets the path of a folder that does not exist yet.
 */
export async function cached(name, fill) {
  const folder = path.join(toolsDir, name);
  if (!isCached(name)) {
    announce(`${name} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(toolsDir, { recursive: true });
    await fill(folder);
    writeFileSync(marker(name), "");
  }
  return folder;
}

export const hasMicromamba = () => process.platform !== "win32" && which("micromamba") !== undefined;

/**
 * @param {string} folder
 * @param {string[]} packages
 */
export function fromCondaForge(folder, packages) {
  return run("micromamba", ["create", "--quiet", "--yes", "--prefix", folder, "-c", "conda-forge", ...packages]);
}

/**
 * @param {string} folder
 * @param {string} crate
 * @param {string} version
 * @param {string} binary
 */
export function fromCratesIo(folder, crate, version, binary) {
  // A debug build compiles five times sooner, and runs fast enough.
  return run("cargo", ["install", crate, "--version", version, "--bin", binary, "--debug", "--root", folder]);
}

const isRoot = process.getuid?.() === 0;

export const hasApt = () => which("apt-get") !== undefined && (isRoot || which("sudo") !== undefined);

/** @param {string[]} packages */
export async function fromApt(packages) {
  announce(`${packages.join(", ")} with apt-get`);
  /** @param {string[]} args */
  const apt = (...args) => run(isRoot ? "env" : "sudo", ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args]);
  await apt("update");
  await apt("install", "--yes", "--no-install-recommends", ...packages);
}
