// Argument checks. WebAssembly would silently truncate whatever it is given.
//
// `signed` and `unsigned` take 26 bytes of V8's bytecode, and it inlines up to 27 everywhere.

/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value ? "an object" : String(value);
}

/** Throws the error for an argument of the function `where` that is not `expected`. */
export function refuse(value: unknown, where: string, expected: string, hint = ""): never {
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${where}: expected ${expected}, got ${show(value)}${hint && `. ${hint}`}`);
}

const SIGNED = "an integer from -2^31 to 2^31 - 1";
const UNSIGNED = "an integer from 0 to 2^32 - 1";

function refusal(expected: string, hint: string): (value: unknown, where: string) => never {
  return (value, where) => refuse(value, where, expected, hint);
}

function rawRefusal(type: string, range: string, conversion: string) {
  return refusal(`a raw ${type} (${range})`, `Convert with ${conversion}`);
}

const PLAIN = "This is a plain integer; make a Fixed with fixed.fromNumber or fixed.fromFraction";

export const notFixed = rawRefusal("Fixed", SIGNED, "fixed.fromNumber, fixed.fromInt or fixed.parse");
export const notUnit = rawRefusal("Unit", SIGNED, "unit.fromNumber");
export const notAngle = rawRefusal("Angle", UNSIGNED, "angle.fromDegreesNumber or angle.fromRadiansNumber");
export const notAngleDelta = rawRefusal("AngleDelta", SIGNED, "angleDelta.fromDegreesNumber or angle.delta");
export const notI32 = refusal(SIGNED, PLAIN);
export const notU32 = refusal(UNSIGNED, PLAIN);

function componentRefusal(type: string, axes: string, conversion: string) {
  return refusal(`a raw ${axes} in ${type} (each ${SIGNED})`, `Convert with ${conversion}.fromNumbers`);
}

export const notFVec2 = componentRefusal("an FVec2", "x and y", "vec2");
export const notFVec3 = componentRefusal("an FVec3", "x, y and z", "vec3");
export const notUnitVec2 = componentRefusal("a UnitVec2", "x and y", "unit2");
export const notUnitVec3 = componentRefusal("a UnitVec3", "x, y and z", "unit3");
export const notFQuat = componentRefusal("an FQuat", "x, y, z and w", "quat");
export const notRng = refusal(`four words in an Rng (each ${SIGNED})`, "Make one with rng.create");

export type Refusal = typeof notFixed;

/** `value`, if it is a signed 32-bit integer or -0. */
export function signed(value: unknown, where: string, otherwise: Refusal): number {
  return typeof value === "number" && value === (value | 0) ? value : otherwise(value, where);
}

/** `value`, if it is an unsigned 32-bit integer or -0. */
export function unsigned(value: unknown, where: string, otherwise: Refusal): number {
  return typeof value === "number" && value === value >>> 0 ? value : otherwise(value, where);
}

/** Checks the kind of a typed array. Unlike `instanceof`, this works across realms, as in Jest. */
export function typedArray<T extends Int32Array | Uint8Array>(array: T, kind: string, where: string): T {
  return array?.[Symbol.toStringTag] === kind ? array : refuse(array, where, `an array of type ${kind}`);
}

/** Checks that `array` has `count` words from `offset` on, and returns the offset after them. */
export function span(array: Int32Array, offset: number, count: number, where: string): number {
  const { length } = typedArray(array, "Int32Array", where);
  return Number.isInteger(offset) && offset >= 0 && offset + count <= length
    ? offset + count
    : refuse(offset, where, `an offset with room for ${count} of the array's ${length} words`);
}
