// Running other programs from the project's scripts.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The top folder of the checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Cargo's output folder. */
export const targetDir = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

export const exeSuffix = process.platform === "win32" ? ".exe" : "";

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd] Defaults to the top of the checkout.
 * @property {NodeJS.ProcessEnv} [env] Added to this process's environment.
 * @property {string[]} [paths] Folders searched before `PATH`.
 * @property {number} [timeout] Milliseconds after which the program is stopped.
 */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} options
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function start(command, args, { cwd = root, env = {}, paths = [], timeout }, stdio) {
  const PATH = [...paths, process.env.PATH].join(path.delimiter);
  // On Windows `npm` is a batch file, which only a shell can start; npm's own script needs none.
  const npmScript = command === "npm" ? process.env.npm_execpath : undefined;
  const [program, ...rest] = npmScript ? [process.execPath, npmScript, ...args] : [command, ...args];
  return spawn(program, rest, { cwd, env: { ...process.env, ...env, PATH }, stdio, timeout });
}

/**
 * @param {import("node:child_process").ChildProcess} child
 * @returns {Promise<void>}
 */
function succeeded(child) {
  const [program = "", ...args] = child.spawnargs;
  const line = [path.basename(program), ...args].join(" ");
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new Error(`cannot run \`${line}\`: ${error.message}`)));
    child.on("close", (code, signal) =>
      code === 0 ? resolve() : reject(new Error(`\`${line}\` ended with ${signal ?? `status ${code}`}`)),
    );
  });
}

/**
 * Runs a program on this terminal, and throws unless it exits with 0.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(command, args, options = {}) {
  return succeeded(start(command, args, options, "inherit"));
}

/**
 * Like {@link run}, but returns the standard output. On failure the error carries its end.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export async function capture(command, args, options = {}) {
  const child = start(command, args, options, ["ignore", "pipe", "inherit"]);
  let output = "";
  child.stdout?.setEncoding("utf8").on("data", (text) => (output += text));
  await succeeded(child).catch((/** @type {Error} */ error) => {
    throw new Error(`${error.message}\n${output.slice(-2000)}`.trimEnd());
  });
  return output;
}

/**
 * Runs files of `node:test` tests.
 * @param {string[]} files
 */
export function runNodeTests(files) {
  return run(process.execPath, ["--test", "--test-reporter=spec", ...files]);
}

/**
 * Whether a program exits with 0. Prints nothing.
 * @param {string} command
 * @param {string[]} args
 */
export function works(command, args) {
  return spawnSync(command, args, { cwd: root, stdio: "ignore" }).status === 0;
}

/**
 * The path of the first of these programs that is on `PATH`.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name + exeSuffix))).find(existsSync);
}

/**
 * Runs a script's body, and turns a failure into one line and exit status 1.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
