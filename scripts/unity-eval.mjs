// `npm run -s unity:eval`: `fmath eval` through the Unity package's public API, on Mono.
import { spawnSync } from "node:child_process";
import { launcher } from "./lib/dotnet.mjs";
import { main } from "./lib/run.mjs";
import { packageProgram } from "./lib/unity.mjs";

await main(async () => {
  const program = await packageProgram("Eval", ["unity/DotNet~/Eval"], ["fMath.Core", "fMath.Probe"]);
  const { command, args, env } = await launcher("mono", program);
  const { status } = spawnSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
  process.exitCode = status ?? 1;
});
