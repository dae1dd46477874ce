// The conversions from numbers that always have a result.
import { refuse } from "../check.js";
import { putFQuat, putFVec2, putFVec3 } from "../generated/results.js";
import type { Angle, AngleDelta, Fixed, FQuat, FVec2, FVec3, Unit } from "../types.js";
import { wasm } from "./module.js";

/** `value`, if it is a number, be it NaN. */
const number = (value: number, where: string) => (typeof value === "number" ? value : refuse(value, where, "a number"));

export const fixedSaturating = {
  /** The nearest value, saturated. NaN is 0. */
  saturatingFromNumber: (value: number): Fixed =>
    wasm.fixed_saturating_from_number(number(value, "fixed.saturatingFromNumber")) as never,
};

export const unitSaturating = {
  /** The nearest value, saturated. NaN is 0. */
  saturatingFromNumber: (value: number): Unit =>
    wasm.unit_saturating_from_number(number(value, "unit.saturatingFromNumber")) as never,
};

export const angleWrapping = {
  /** The nearest to any number of degrees, with whole turns dropped. NaN and infinity are 0. */
  wrappingFromDegreesNumber: (degrees: number): Angle =>
    (wasm.angle_wrapping_from_degrees_number(number(degrees, "angle.wrappingFromDegreesNumber")) >>> 0) as never,
};

export const angleDeltaWrapping = {
  /** The nearest to any number of degrees, wrapped: 350 is -10°. NaN and infinity are 0. */
  wrappingFromDegreesNumber: (degrees: number): AngleDelta =>
    wasm.angle_delta_wrapping_from_degrees_number(number(degrees, "angleDelta.wrappingFromDegreesNumber")) as never,
};

export const vec2Saturating = {
  /** A new vector, the nearest to these numbers, saturated. NaN is 0. */
  saturatingFromNumbers(x: number, y: number): FVec2 {
    const where = "vec2.saturatingFromNumbers";
    wasm.vec2_saturating_from_numbers(number(x, where), number(y, where));
    return putFVec2({ x: 0, y: 0 } as never);
  },
};

export const vec3Saturating = {
  /** A new vector, the nearest to these numbers, saturated. NaN is 0. */
  saturatingFromNumbers(x: number, y: number, z: number): FVec3 {
    const where = "vec3.saturatingFromNumbers";
    wasm.vec3_saturating_from_numbers(number(x, where), number(y, where), number(z, where));
    return putFVec3({ x: 0, y: 0, z: 0 } as never);
  },
};

export const quatSaturating = {
  /** A new rotation, these numbers normalized. NaN is 0, infinity is the largest number, and zero is the identity. */
  saturatingFromNumbers(x: number, y: number, z: number, w: number): FQuat {
    const where = "quat.saturatingFromNumbers";
    wasm.quat_saturating_from_numbers(number(x, where), number(y, where), number(z, where), number(w, where));
    return putFQuat({ x: 0, y: 0, z: 0, w: 0 } as never);
  },
};
