// No profile or feature may change a result.
import { assertGolden } from "../lib/golden.mjs";
import { nativeCli } from "../lib/rust.mjs";

export const order = 40;

// The Rust tests hold a debug build with `validate` to the golden hashes.
// The default release build comes last, so that it is the one left in target/release.
const BUILDS = [
  { debug: true, features: [] },
  { debug: false, features: ["validate"] },
  { debug: false, features: ["simd"] },
  { debug: false, features: [] },
];

export default async function golden() {
  for (const build of BUILDS) {
    const label = [process.arch, build.debug ? "debug" : "release", ...build.features].join(" ");
    await assertGolden(label, [await nativeCli(build)]);
  }
}
