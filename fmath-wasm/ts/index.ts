import * as namespaces from "./math/all.js";
import { watch } from "./math/validate.js";

if (VALIDATE) watch(namespaces);

export * from "./math/all.js";
export type { Numbers2, Numbers3, Numbers4 } from "./math/components.js";
export type { HeaderMismatch } from "./math/session.js";
export type { ThreeObject } from "./math/transform.js";
export { type Tuned, tuning, type TuningDescription, type TuningTypes } from "./math/tuning.js";
export { validate, type ValidationEvent, type ValidationKind } from "./math/validate.js";
export type * from "./types.js";
