// The conversions from numbers that always have a result.
import { refuse } from "../check.js";
import { putFQuat, putFVec2, putFVec3 } from "../generated/results.js";
import type { Angle, AngleDelta, Fixed, FQuat, FVec2, FVec3, Unit } from "../types.js";
import { wasm } from "./module.js";

/** Calls a wasm export, if each argument is a number, be it NaN. */
function convert(from: (...numbers: number[]) => number, where: string, ...numbers: number[]): number {
  for (const value of numbers) if (typeof value !== "number") refuse(value, where, "a number");
  return from(...numbers);
}

export const fixedSaturating = {
  /** The nearest value, saturated. NaN is 0. */
  saturatingFromNumber: (value: number): Fixed =>
    convert(wasm.fixed_saturating_from_number, "fixed.saturatingFromNumber", value) as never,
};

export const unitSaturating = {
  /** The nearest value, saturated. NaN is 0. */
  saturatingFromNumber: (value: number): Unit =>
    convert(wasm.unit_saturating_from_number, "unit.saturatingFromNumber", value) as never,
};

export const angleWrapping = {
  /** The nearest to any number of degrees, with whole turns dropped. NaN and infinity are 0. */
  wrappingFromDegreesNumber: (degrees: number): Angle =>
    (convert(wasm.angle_wrapping_from_degrees_number, "angle.wrappingFromDegreesNumber", degrees) >>> 0) as never,
};

export const angleDeltaWrapping = {
  /** The nearest to any number of degrees, wrapped: 350 is -10°. NaN and infinity are 0. */
  wrappingFromDegreesNumber: (degrees: number): AngleDelta =>
    convert(wasm.angle_delta_wrapping_from_degrees_number, "angleDelta.wrappingFromDegreesNumber", degrees) as never,
};

export const vec2Saturating = {
  /** A new vector, the nearest to these numbers, saturated. NaN is 0. */
  saturatingFromNumbers(x: number, y: number): FVec2 {
    convert(wasm.vec2_saturating_from_numbers, "vec2.saturatingFromNumbers", x, y);
    return putFVec2({ x: 0, y: 0 } as never);
  },
};

export const vec3Saturating = {
  /** A new vector, the nearest to these numbers, saturated. NaN is 0. */
  saturatingFromNumbers(x: number, y: number, z: number): FVec3 {
    convert(wasm.vec3_saturating_from_numbers, "vec3.saturatingFromNumbers", x, y, z);
    return putFVec3({ x: 0, y: 0, z: 0 } as never);
  },
};

export const quatSaturating = {
  /** A new rotation, these numbers normalized. NaN is 0, infinity is the largest number, and zero is the identity. */
  saturatingFromNumbers(x: number, y: number, z: number, w: number): FQuat {
    convert(wasm.quat_saturating_from_numbers, "quat.saturatingFromNumbers", x, y, z, w);
    return putFQuat({ x: 0, y: 0, z: 0, w: 0 } as never);
  },
};
