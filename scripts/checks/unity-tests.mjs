// The package's NUnit tests, in each build, on Mono and on .NET.
import { runUnityTests, TEST_BUILDS } from "../lib/unity-tests.mjs";

export default async function unityTests() {
  for (const [name, build] of Object.entries(TEST_BUILDS)) {
    // Each runtime has its own target, and so its own folder. Both finish before a failure is reported.
    const results = await Promise.allSettled([runUnityTests("mono", build), runUnityTests("dotnet", build)]);
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw new Error(`in the ${name} build, ${failure.reason.message}`);
    console.log(`The ${name} build passed on Mono and .NET`);
  }
}
