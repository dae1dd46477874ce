// The Unity package's manifest, assembly definitions, metas and scenes, against the rules in Unity's manual.
import { runNodeTests } from "../lib/run.mjs";
import { nodeModules } from "../lib/tools.mjs";

export const order = 10;

export default async function unityLayout() {
  await nodeModules();
  await runNodeTests(["unity/DotNet~/layout.test.mjs"]);
}
