// Every namespace of the math. One that has functions written by hand hides the generated one of its name.
export * from "../generated/namespaces.js";
export { batch } from "./batch.js";
export { compat } from "./compat.js";
export { turnRate } from "./rates.js";
export { rng } from "./rng.js";
export { angle, angleDelta, fixed, unit } from "./scalars.js";
export { session } from "./session.js";
export { transform } from "./transform.js";
export { quat, unit2, unit3, vec2, vec3 } from "./vectors.js";
export { wideUnit, wideVolume } from "./wide.js";
