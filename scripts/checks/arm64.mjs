// The golden hashes on ARM64, emulated by qemu, with and without NEON batches.
import { assertGolden } from "../lib/golden.mjs";
import { arm64Cli } from "../lib/rust.mjs";

export const order = 41;
export const linuxOnly = true;

export default async function arm64() {
  await assertGolden("arm64 qemu simd", await arm64Cli({ features: ["simd"] }));
  await assertGolden("arm64 qemu", await arm64Cli());
}
