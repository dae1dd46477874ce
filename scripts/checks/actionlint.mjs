import { run } from "../lib/run.mjs";
import { actionlint } from "../lib/tools.mjs";

export const order = 10;

export default async function workflows() {
  await run(await actionlint(), []);
}
