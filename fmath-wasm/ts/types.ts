/**
 * At run time a scalar is a `number` that holds its raw integer. Its type hides that, so that
 * arithmetic on it does not compile, while `===` and `<` between two of a kind do.
 */
interface Scalar<Name> {
  readonly __fmath: Name;
}

/** Q16.16: positions, distances, speeds and parameters. 1.0 is 65536 raw. */
export interface Fixed extends Scalar<"Fixed"> {}

/** Q1.30: a sine, a cosine, or a component of a direction or a rotation. 1.0 is 2^30 raw. */
export interface Unit extends Scalar<"Unit"> {}

/** An unsigned angle that wraps: a turn is 2^32 raw. */
export interface Angle extends Scalar<"Angle"> {}

/** The signed difference of two angles, from -180° to just under 180°. */
export interface AngleDelta extends Scalar<"AngleDelta"> {}

/** Two components. */
export interface Components2<T> {
  x: T;
  y: T;
  /** Never there. It keeps a 3D value from passing as a 2D one. */
  z?: never;
}

/** Three components. */
export interface Components3<T> {
  x: T;
  y: T;
  z: T;
  /** Never there. It keeps a rotation from passing as a direction. */
  w?: never;
}

/** Four components. */
export interface Components4<T> {
  x: T;
  y: T;
  z: T;
  w: T;
}

/** A 2D position, offset or velocity. */
export interface FVec2 extends Components2<Fixed> {}

/** A 3D position, offset or velocity. +X is right, +Y up and +Z forward. */
export interface FVec3 extends Components3<Fixed> {}

/** A 2D direction, of length 1. */
export interface UnitVec2 extends Components2<Unit> {}

/** A 3D direction, of length 1. */
export interface UnitVec3 extends Components3<Unit> {}

/** A rotation: a quaternion of length 1. */
export interface FQuat extends Components4<Unit> {}

/** An exact cross product in Q32.32. An intermediate, never game state. */
export interface WideVec3 extends Components3<bigint> {}

/** The state of a PCG32 generator, as four signed 32-bit words. */
export interface Rng {
  stateLow: number;
  stateHigh: number;
  incrementLow: number;
  incrementHigh: number;
}

/** What two peers must agree on before they simulate together: four unsigned 32-bit integers. */
export interface SessionHeader {
  /** The version of the number formats. */
  formatVersion: number;
  /** A hash of this device's answers to a fixed set of questions. */
  mathFingerprint: number;
  /** The game's own build. */
  buildId: number;
  /** Ticks in a second. */
  tickRate: number;
}

/** What `trig.sinCos` fills. `trig.createSinCos` makes one. */
export interface SinCos {
  sin: Unit;
  cos: Unit;
}

/** What `quat.toEuler` fills: turns about Z, then X, then Y. `quat.createEuler` makes one. */
export interface Euler extends Components3<Angle> {}

/** What `quat.toAngleAxis` fills. `quat.createAngleAxis` makes one. */
export interface AngleAxis {
  angle: Angle;
  axis: UnitVec3;
}
