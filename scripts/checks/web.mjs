import { build } from "../lib/parts.mjs";
import { run } from "../lib/run.mjs";
import { chromium } from "../lib/tools.mjs";

export const order = 90;

export default async function web() {
  await build("site");
  await run("npm", ["test", "--workspace=web"], { env: { FMATH_CHROMIUM: await chromium() } });
}
