// Refusing a direction or a rotation that is nowhere near length 1, such as a vector passed as one.
import { countRefused } from "./validate.js";

/** Throws the error for these components. */
export function notUnitLength(where: string, ...raw: number[]): never {
  const isRotation = raw.length === 4;
  if (VALIDATE) countRefused(isRotation ? "invalidRotation" : "invalidDirection");
  const length = Number((Math.hypot(...raw) / 2 ** 30).toPrecision(3));
  const [unit, vec] = [`unit${raw.length}`, `vec${raw.length}`];
  throw new RangeError(
    `${where}: expected ${isRotation ? "a rotation" : "a direction"} of length 1, got length ${length}. ` +
      (isRotation
        ? "Start from quat.create or quat.fromNumbers, or repair it with quat.normalize"
        : `A ${vec} is no direction: use ${vec}.normalize, ${unit}.fromNumbers or a constant such as ${unit}.UP`),
  );
}
