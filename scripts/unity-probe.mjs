// `npm run unity:probe -- RUNTIME REPORT`: `fmath probe` through the Unity package.
import path from "node:path";
import { RUNTIMES } from "./lib/dotnet.mjs";
import { main } from "./lib/run.mjs";
import { probe, probeProgram } from "./lib/unity-probe.mjs";

await main(async () => {
  const [name, report] = process.argv.slice(2);
  const runtime = RUNTIMES.find((each) => each === name);
  if (!runtime || !report) throw new Error(`usage: npm run unity:probe -- ${RUNTIMES.join("|")} REPORT`);
  console.log(await probe(runtime, await probeProgram(runtime), path.resolve(report)));
});
