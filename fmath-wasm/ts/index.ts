import { batch } from "./math/batch.js";
import { rng } from "./math/rng.js";
import { angle, angleDelta, fixed, trig, unit } from "./math/scalars.js";
import { watch } from "./math/validate.js";
import { quat, unit2, unit3, vec2, vec3 } from "./math/vectors.js";

if (VALIDATE) watch({ angle, angleDelta, batch, fixed, quat, rng, trig, unit, unit2, unit3, vec2, vec3 });

export { angle, angleDelta, batch, fixed, quat, rng, trig, unit, unit2, unit3, vec2, vec3 };
export type { Numbers2, Numbers3, Numbers4 } from "./math/components.js";
export { type HeaderMismatch, session } from "./math/session.js";
export { validate, type ValidationEvent, type ValidationKind } from "./math/validate.js";
export type * from "./types.js";
