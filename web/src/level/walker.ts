// The game of this view: one body with a gravity, a jump and an aim. All of it is in fixed point.
import { type Angle, angle, type Fixed, fixed, type FVec3, quat, unit3, vec3 } from "fmath-wasm";
import { type Body, body, capsule, hit, level, levelHit, type Mover, mover, obb } from "fmath-wasm/collision";
import { type Platform, platform, type Ray, ray, step, type Surface } from "fmath-wasm/collision";
import type { Place } from "./place.ts";

export const TICK_RATE = 60;
export const AIM_METRES = 100;
export const CONTACTS = ["ground", "wall", "ceiling"] as const;

const DT = fixed.fromFraction(1, TICK_RATE);
const STRIDE = fixed.fromFraction(5, TICK_RATE);
const JUMP_SPEED = fixed.fromInt(7);
const GRAVITY = fixed.fromInt(22);
/** How far below the level a fall ends. */
const FALL = fixed.fromInt(10);
const MAX_PITCH_DEGREES = 80;

/** What the player wants in one tick. */
export interface Input {
  /** Each is -1, 0 or 1. */
  ahead: number;
  right: number;
  jump: boolean;
  /** In degrees, to the right and down. */
  turn: number;
  tilt: number;
}

/** Where the body or the aim met something. */
export interface Met extends Pick<Surface, "point" | "normal"> {
  /** Of the level. The platform has none. */
  triangle?: { index: number; tag: number };
  tick: number;
}

/** `Surface.kind` of a level's triangle. */
const LEVEL_KIND = 1;

export class Walker {
  readonly place: Place;
  settings: Mover;
  body: Body;
  tick = 0;
  falls = 0;
  isStuck = false;
  yaw: Angle = angle.ZERO;
  /** In degrees below the horizon. */
  pitch = 8;
  /** Where the feet were a tick ago, for drawing between ticks. */
  readonly before = vec3.create();
  /** The latest of each. The aim's is there only while it hits. */
  met: Partial<Record<(typeof CONTACTS)[number] | "aim", Met>> = {};
  readonly aim: Ray = ray.create();
  /** None or one. */
  platforms: Platform[] = [];
  #rise: Fixed = fixed.ZERO;

  constructor(place: Place, settings: Mover) {
    this.place = place;
    this.settings = settings;
    this.body = body.at(vec3.create());
    this.#movePlatform();
    this.respawn();
  }

  /** Returns to the first start where the body has room. */
  respawn(): void {
    const { starts, level: mesh } = this.place;
    // A round foot on a slope of 45° is 0.41 radii above it.
    const lifted = ({ x, y, z }: FVec3) => ({ x, y: fixed.mulAdd(this.settings.radius, fixed.HALF, y), z });
    const hasRoom = (start: FVec3) => !level.overlapsCapsule(mesh, mover.capsule(capsule.create(), this.settings, lifted(start)));
    this.body = body.at(lifted(starts.find(hasRoom) ?? starts.at(-1)!));
    vec3.copy(this.before, this.body.position);
    this.#rise = fixed.ZERO;
    this.met = {};
    this.#castAim();
  }

  step(input: Input): void {
    this.tick++;
    this.#movePlatform();
    this.yaw = angle.add(this.yaw, angle.fromDegreesNumber(input.turn % 360));
    this.pitch = Math.min(MAX_PITCH_DEGREES, Math.max(-MAX_PITCH_DEGREES, this.pitch + input.tilt));
    this.#rise = input.jump && body.isGrounded(this.body) ? JUMP_SPEED : fixed.sub(this.#rise, fixed.mul(GRAVITY, DT));

    const motion = vec3.fromInts(input.right, 0, input.ahead);
    quat.rotate(motion, quat.angleAxis(quat.create(), this.yaw, unit3.UP), vec3.clampLength(motion, motion, STRIDE));
    motion.y = fixed.mul(this.#rise, DT);
    vec3.copy(this.before, this.body.position);
    const report = mover.stepAmong(step.create(), this.settings, this.place.level, { platforms: this.platforms }, this.body, motion);
    this.isStuck = step.isStuck(report);
    if (step.isGrounded(report) || this.isStuck || (step.hitCeiling(report) && this.#rise > fixed.ZERO)) this.#rise = fixed.ZERO;

    for (const name of CONTACTS) {
      const { kind, point, normal, index, tag } = report[name];
      if (kind) this.met[name] = { point, normal, triangle: kind === LEVEL_KIND ? { index, tag } : undefined, tick: this.tick };
    }
    if (this.body.position.y > fixed.sub(this.place.bounds.min.y, FALL)) return this.#castAim();
    this.falls++;
    this.respawn();
  }

  #movePlatform(): void {
    if (!this.place.platform) return;
    const { halfExtents, path } = this.place.platform;
    const now = this.tick % path.length;
    this.platforms = [{ halfExtents, from: path.at(now - 1)!, to: path[now]! }];
  }

  #castAim(): void {
    const { aim, tick } = this;
    const facing = quat.euler(quat.create(), angle.fromDegreesNumber(this.pitch), this.yaw, angle.ZERO);
    const { a, b } = mover.capsule(capsule.create(), this.settings, this.body.position);
    vec3.max(aim.from, a, b);
    vec3.add(aim.to, aim.from, quat.rotate(aim.to, facing, vec3.fromInts(0, 0, AIM_METRES)));

    const [onLevel, onPlatform] = [levelHit.create(), hit.create()];
    const hitsLevel = level.castRay(onLevel, this.place.level, aim);
    const hitsPlatform = this.platforms.some((each) => ray.castObb(onPlatform, aim, platform.obb(obb.create(), each)));
    if (hitsPlatform && (!hitsLevel || onPlatform.fraction < onLevel.fraction)) this.met.aim = { point: onPlatform.point, normal: onPlatform.normal, tick };
    else this.met.aim = hitsLevel ? { ...onLevel, triangle: { index: onLevel.triangle, tag: onLevel.tag }, tick } : undefined;
  }
}
