// The values that the workers return. Their types are generated from the Rust.
import type { CourseScene, Diff, Scene } from "fmath-wasm/diagnostics";
import type { Moment } from "./model.generated.ts";

export type * from "fmath-wasm/diagnostics";
export * from "./model.generated.ts";

export const ARENA_GAME = "fmath-arena";

/** The games that are built in. */
export const SCENE_TITLES = { arena: "Arena", course: "Course" };
export type SceneName = keyof typeof SCENE_TITLES;
export type AnyMoment = Moment<Scene | CourseScene>;

export interface Finding {
  diff: Diff;
  /** `null` if no link has room for so many devices. */
  link: string | null;
}
