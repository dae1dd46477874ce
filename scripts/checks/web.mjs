import { build } from "../lib/parts.mjs";
import { run } from "../lib/run.mjs";
import { arm64Cli, nativeCli } from "../lib/rust.mjs";
import { chromium, firefox } from "../lib/tools.mjs";

export const order = 90;

export default async function web() {
  await build("site");
  // Built here, so that compiling does not count against a test's time limit.
  if (process.platform === "linux") await arm64Cli();
  const env = { FMATH_CHROMIUM: await chromium(), FMATH_FIREFOX: await firefox(), FMATH_CLI: await nativeCli() };
  await run("npm", ["test", "--workspace=web"], { env });
}
