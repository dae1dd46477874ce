// `npm run unity:test -- [--runtime dotnet] [--build checked] [--assembly Core] [TEST]`: some of the NUnit tests, once.
import { parseArgs } from "node:util";
import { main } from "./lib/run.mjs";
import { runUnityTests, TEST_BUILDS } from "./lib/unity-tests.mjs";

await main(async () => {
  const { values, positionals } = parseArgs({
    options: {
      runtime: { type: "string", default: "mono" },
      build: { type: "string", default: "plain" },
      assembly: { type: "string" },
    },
    allowPositionals: true,
  });
  const { runtime, build, assembly } = values;
  if (runtime !== "mono" && runtime !== "dotnet") throw new Error("--runtime is mono or dotnet");
  const options = TEST_BUILDS[build];
  if (!options) throw new Error(`--build is one of ${Object.keys(TEST_BUILDS).join(", ")}`);
  await runUnityTests(runtime, options, { assembly, test: positionals[0] });
});
