// The mover's step, whose obstacles are lists.
import { notU32, unsigned } from "../check.js";
import { moverOperations, putStepAndBody } from "../generated/collision.js";
import { sendAabb, sendBody, sendCapsule, sendFVec3, sendMover, sendObb, sendPlatform, sendTransform, WIDEST } from "../generated/senders.js";
import { namespace } from "../math/namespace.js";
import type { Aabb, Body, Capsule, FVec3, Mover, Obb, Platform, Step, Transform } from "../types.js";
import { Level } from "./handle.js";
import { input, renewViews, reserve, wasm } from "./module.js";

/** A level that moves and turns in this tick: a lift, a door or a ship. */
export interface LevelPlatform {
  /** Its triangles, in its own space. */
  level: Level;
  /** Where it was at the body's last step. */
  from: Transform;
  /** Where it is now. */
  to: Transform;
}

/** What blocks a body besides the level. Keep one such object, and change what it holds. */
export interface Obstacles {
  /** Such as the other characters. */
  capsules?: readonly Capsule[];
  /** The place in `capsules` of the body's own, which is left out. So one array serves everyone. */
  ownCapsule?: number;
  /** Boxes along the axes. */
  aabbs?: readonly Aabb[];
  /** Turned boxes. */
  obbs?: readonly Obb[];
  /** Boxes that move. */
  platforms?: readonly Platform[];
  /** Levels that move. */
  levelPlatforms?: readonly LevelPlatform[];
}

const NONE: readonly never[] = [];
const NO_OBSTACLES: Obstacles = {};

function step(where: string, out: Step, mover: Mover, level: Level, obstacles: Obstacles, body: Body, motion: FVec3): Step {
  const { capsules = NONE, ownCapsule, aabbs = NONE, obbs = NONE, platforms = NONE, levelPlatforms = NONE } = obstacles;
  reserve(WIDEST * (3 + capsules.length + aabbs.length + obbs.length + platforms.length + levelPlatforms.length), where);
  let at = sendFVec3(input, sendBody(input, sendMover(input, 0, mover, where), body, where), motion, where);
  for (let i = 0; i < capsules.length; i++) at = sendCapsule(input, at, capsules[i], where);
  for (let i = 0; i < aabbs.length; i++) at = sendAabb(input, at, aabbs[i], where);
  for (let i = 0; i < obbs.length; i++) at = sendObb(input, at, obbs[i], where);
  for (let i = 0; i < platforms.length; i++) at = sendPlatform(input, at, platforms[i], where);
  for (let i = 0; i < levelPlatforms.length; i++) {
    const platform = levelPlatforms[i];
    input[at] = Level.handleOf(platform?.level, where);
    at = sendTransform(input, sendTransform(input, at + 1, platform.from, where), platform.to, where);
  }
  const own = ownCapsule === undefined ? -1 : unsigned(ownCapsule, where, notU32);
  wasm.mover_step_among(Level.handleOf(level, where), own, capsules.length, aabbs.length, obbs.length, platforms.length, levelPlatforms.length);
  renewViews();
  putStepAndBody(out, body);
  return out;
}

/** An upright capsule, moved by the game and stopped by the world. Its state is a `Body`. */
export const mover = namespace(moverOperations, {
  /** Moves `body` in place by `motion`, as far as the level lets it, and reports in `out` what it met. */
  step: (out: Step, settings: Readonly<Mover>, level: Level, body: Body, motion: Readonly<FVec3>): Step =>
    step("mover.step", out, settings, level, NO_OBSTACLES, body, motion),
  /** `step` among other capsules, boxes and platforms. */
  stepAmong: (out: Step, settings: Readonly<Mover>, level: Level, obstacles: Obstacles, body: Body, motion: Readonly<FVec3>): Step =>
    step("mover.stepAmong", out, settings, level, obstacles, body, motion),
} as const);
