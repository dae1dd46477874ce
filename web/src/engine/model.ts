// The values that the workers return. Their types are generated from the Rust.
import type { Diff } from "fmath-wasm/diagnostics";

export type * from "fmath-wasm/diagnostics";
export type * from "./model.generated.ts";

export const ARENA_GAME = "fmath-arena";

export interface Finding {
  diff: Diff;
  /** `null` if no link has room for so many devices. */
  link: string | null;
}
