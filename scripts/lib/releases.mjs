// The prebuilt programs that their makers publish, pinned by SHA-256. A new version needs new sums.
import { exeSuffix } from "./run.mjs";

const machine = `${process.platform}-${process.arch}`;

export const WASM_PACK = "0.14.0";

/** @type {[string, string]} */
const WASM_PACK_WINDOWS = ["x86_64-pc-windows-msvc", "d484c8e8bcd9e8c30097fbac78b52dd159598f99d11e43a50f5d143b67c721f1"];

/** @type {Record<string, [target: string, sha256: string]>} */
const WASM_PACK_BUILDS = {
  "linux-x64": ["x86_64-unknown-linux-musl", "278a8d668085821f4d1a637bd864f1713f872b0ae3a118c77562a308c0abfe8d"],
  "linux-arm64": ["aarch64-unknown-linux-musl", "5941c7b05060440ff37ee50fe9009a408e63fa5ba607a3b0736f5a887ec5f2ca"],
  "darwin-x64": ["x86_64-apple-darwin", "46b66072ee9912b53f83841aecb04479a60e0705f7bb8b6681b377a07a512a23"],
  "darwin-arm64": ["aarch64-apple-darwin", "9d0e70c6b229de18f0abfe910f2963e8f09ebae218250e9b09a1c3fdd955bef9"],
  "win32-x64": WASM_PACK_WINDOWS,
  // Windows on ARM runs x64 programs.
  "win32-arm64": WASM_PACK_WINDOWS,
};

/** @returns {import("./install.mjs").Release | undefined} */
export function wasmPackRelease() {
  const [target, sha256] = WASM_PACK_BUILDS[machine] ?? [];
  if (!sha256) return undefined;
  const name = `wasm-pack-v${WASM_PACK}-${target}`;
  const archive = `wasm-bindgen/wasm-pack/releases/download/v${WASM_PACK}/${name}.tar.gz`;
  return { archive, sha256, program: `${name}/wasm-pack${exeSuffix}` };
}

export const ACTIONLINT = "1.7.12";

/** @type {Record<string, [ending: string, sha256: string]>} */
const ACTIONLINT_BUILDS = {
  "linux-x64": ["linux_amd64.tar.gz", "8aca8db96f1b94770f1b0d72b6dddcb1ebb8123cb3712530b08cc387b349a3d8"],
  "linux-arm64": ["linux_arm64.tar.gz", "325e971b6ba9bfa504672e29be93c24981eeb1c07576d730e9f7c8805afff0c6"],
  "darwin-x64": ["darwin_amd64.tar.gz", "5b44c3bc2255115c9b69e30efc0fecdf498fdb63c5d58e17084fd5f16324c644"],
  "darwin-arm64": ["darwin_arm64.tar.gz", "aba9ced2dee8d27fecca3dc7feb1a7f9a52caefa1eb46f3271ea66b6e0e6953f"],
  "win32-x64": ["windows_amd64.zip", "6e7241b51e6817ea6a047693d8e6fed13b31819c9a0dd6c5a726e1592d22f6e9"],
  "win32-arm64": ["windows_amd64.zip", "6e7241b51e6817ea6a047693d8e6fed13b31819c9a0dd6c5a726e1592d22f6e9"],
};

/** @returns {import("./install.mjs").Release | undefined} */
export function actionlintRelease() {
  const [ending, sha256] = ACTIONLINT_BUILDS[machine] ?? [];
  if (!sha256) return undefined;
  const archive = `rhysd/actionlint/releases/download/v${ACTIONLINT}/actionlint_${ACTIONLINT}_${ending}`;
  return { archive, sha256, program: `actionlint${exeSuffix}` };
}
