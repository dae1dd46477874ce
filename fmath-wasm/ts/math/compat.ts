import { compatOperations } from "../generated/operations.js";
import type { Fixed } from "../types.js";
import { namespace } from "./namespace.js";

/** Operations as the C# library 8izips/fMath means them, for porting its programs. New code does not need them. */
export const compat = namespace(compatOperations, {
  /** π/180, which as a `Fixed` is 0.016% too large. `angle` converts without it. */
  DEGREES_TO_RADIANS: 1144 as unknown as Fixed,
  /** 180/π. */
  RADIANS_TO_DEGREES: 3_754_936 as unknown as Fixed,
} as const);
