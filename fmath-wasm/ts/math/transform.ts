import { transformOperations } from "../generated/operations.js";
import type { FQuat, FVec3, Transform } from "../types.js";
import { namespace } from "./namespace.js";
import { quat, vec3 } from "./vectors.js";

const { create, set } = transformOperations;

/** A position with a rotation. A result goes to `out`, which may also be an argument. */
export const transform = namespace(transformOperations as Omit<typeof transformOperations, "create">, {
  /** At the origin, and not turned. It is frozen, and so are its parts. */
  IDENTITY: Object.freeze({ position: vec3.ZERO, rotation: quat.IDENTITY }),
  /** A new transform, with copies of these parts. Without them it is the identity. */
  create: (position: Readonly<FVec3> = vec3.ZERO, rotation: Readonly<FQuat> = quat.IDENTITY): Transform =>
    set(create(), position, rotation),
  /** Its position and then its rotation, as decimals. */
  format: (value: Readonly<Transform>): string => `(${vec3.format(value?.position)}, ${quat.format(value?.rotation)})`,
} as const);
