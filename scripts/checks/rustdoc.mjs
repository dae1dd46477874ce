import { run } from "../lib/run.mjs";

export const order = 21;

export default function rustdoc() {
  return run("cargo", ["doc", "--workspace", "--all-features", "--no-deps"], { env: { RUSTDOCFLAGS: "-D warnings" } });
}
