// `fmath-wasm/collision`. A namespace with functions written by hand hides the generated one of its name.
export type { Level } from "./collision/handle.js";
export { level, type TagFilter, type ThreeGeometry } from "./collision/level.js";
export { type LevelPlatform, mover, type Obstacles } from "./collision/mover.js";
export * from "./generated/collision-namespaces.js";
