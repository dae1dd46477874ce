// Running the NUnit tests of the Unity package.
import { nunit } from "./dotnet-tools.mjs";
import { compile, runProgram, targetOf } from "./dotnet.mjs";
import { definitions, packageAssemblies } from "./unity.mjs";

/** @type {Record<string, import("./dotnet.mjs").Build>} */
export const TEST_BUILDS = {
  plain: {},
  checked: { checked: true, defines: ["FMATH_CHECK_ADDRESSES"] },
  validate: { defines: ["FMATH_VALIDATE"] },
};

/**
 * @param {import("./dotnet.mjs").Runtime} runtime
 * @param {import("./dotnet.mjs").Build} options
 * @param {{ assembly?: string, test?: string }} [only] Parts of the names of those to run.
 */
export async function runUnityTests(runtime, options, { assembly = "", test = "" } = {}) {
  const build = { ...options, target: targetOf(runtime) };
  const names = definitions().flatMap(({ name }) => (name.endsWith(".Tests") && name.includes(assembly) ? [name] : []));
  const tests = await packageAssemblies(names, build);
  const sources = ["unity/DotNet~/TestRunner"];
  const runner = await compile({ name: "TestRunner", sources, references: [await nunit()], program: true }, build);
  await runProgram(runtime, runner, [test, ...tests]);
}
