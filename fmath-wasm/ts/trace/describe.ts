// The one description of a game's state, from which its schema, its hash and its dump all come.
import * as check from "../check.js";
import type { Angle, AngleDelta, Fixed, FQuat, FVec2, FVec3, Rng, Unit, UnitVec2, UnitVec3 } from "../types.js";

/** The types that a field can have in a trace, each with the values that it holds. */
export interface FieldTypes {
  fixed: Fixed;
  unit: Unit;
  angle: Angle;
  angle_delta: AngleDelta;
  vec2: FVec2;
  vec3: FVec3;
  unit2: UnitVec2;
  unit3: UnitVec3;
  quat: FQuat;
  rng: Rng;
  i32: number;
  u32: number;
  /** Signed or not. */
  u64: bigint;
  bool: boolean;
  /** A float that has not been replaced yet. Only its nearest 32-bit float is recorded. */
  f32: number;
}

/** The properties of an entity to record, in order, each with its type: `{ position: "vec3", health: "i32" }`. */
export type Fields<Entity> = {
  [Key in keyof Entity]?: {
    [Type in keyof FieldTypes]: Entity[Key] extends FieldTypes[Type] ? Type : never;
  }[keyof FieldTypes];
};

/** Collects what a `Describe` function names. */
export interface Dump {
  /** A kind of entity, from `[id, entity]` pairs such as `entries()` of an array or a `Map`. There may be none. */
  kind<Entity>(name: string, entities: Iterable<readonly [number, Entity]>, fields: NoInfer<Fields<Entity>>): void;
  /** A kind with one entity, of id 0: for global state. */
  one<Entity>(name: string, entity: Entity, fields: NoInfer<Fields<Entity>>): void;
}

/** Names every kind and field of a game's state: the same ones, in the same order, on every tick. */
export type Describe<Game> = (game: Game, dump: Dump) => void;

/** A value's words, or an error that starts with `where`. */
type Encode = (value: unknown, where: string) => number[];

const word =
  (notOne: check.Refusal, toWord = check.signed): Encode =>
  (value, where) => [toWord(value, where, notOne)];

const words =
  (notOne: check.Refusal, ...keys: string[]): Encode =>
  (value, where) =>
    keys.map((key) => check.signed((value as Record<string, unknown> | undefined)?.[key], where, notOne));

const QUIET_NAN = 0x7fc0_0000;

const ENCODERS: Record<keyof FieldTypes, Encode> = {
  fixed: word(check.notFixed),
  unit: word(check.notUnit),
  angle: word(check.notAngle, check.unsigned),
  angle_delta: word(check.notAngleDelta),
  vec2: words(check.notFVec2, "x", "y"),
  vec3: words(check.notFVec3, "x", "y", "z"),
  unit2: words(check.notUnitVec2, "x", "y"),
  unit3: words(check.notUnitVec3, "x", "y", "z"),
  quat: words(check.notFQuat, "x", "y", "z", "w"),
  rng: words(check.notRng, "stateLow", "stateHigh", "incrementLow", "incrementHigh"),
  i32: word(check.notI32),
  u32: word(check.notU32, check.unsigned),
  u64: (value, where) =>
    typeof value === "bigint" && value >= -(2n ** 63n) && value < 2n ** 64n
      ? [value, value >> 32n].map((half) => Number(BigInt.asIntN(32, half)))
      : check.refuse(value, where, "a bigint of 64 bits"),
  bool: (value, where) => [typeof value === "boolean" ? Number(value) : check.refuse(value, where, "a boolean")],
  f32(value, where) {
    if (typeof value !== "number") check.refuse(value, where, "a number");
    // Engines give NaN different bits.
    return [Number.isNaN(value) ? QUIET_NAN : new Int32Array(Float32Array.of(value).buffer)[0]];
  },
};

/** A game's kinds as the JSON of a trace's header, and its state as the words that are hashed. */
export function dumpOf<Game>(describe: Describe<Game>, game: Game, caller: string) {
  if (typeof describe !== "function") check.refuse(describe, caller, "a function that describes the state");
  const kinds: object[] = [];
  const state: number[] = [];
  const kind: Dump["kind"] = (name, entities, fields) => {
    const columns = Object.entries(fields).map(([field, type]) => {
      const where = `${caller}, ${field} of ${name}`;
      if (!Object.hasOwn(ENCODERS, type as string))
        check.refuse(type, where, `one of ${Object.keys(ENCODERS).join(", ")}`);
      return { field, type, where, encode: ENCODERS[type as keyof FieldTypes] };
    });
    kinds.push({ name, fields: columns.map(({ field, type }) => ({ name: field, type })) });
    const countAt = state.push(0) - 1;
    for (const pair of entities) {
      if (!Array.isArray(pair)) check.refuse(pair, `${caller}, ${name}`, "[id, entity] pairs, as entries() gives");
      state[countAt] += 1;
      state.push(check.unsigned(pair[0], `${caller}, id of ${name}`, check.notU32));
      for (const { field, where, encode } of columns) state.push(...encode(pair[1]?.[field as never], where));
    }
  };
  describe(game, { kind, one: (name, entity, fields) => kind(name, [[0, entity]], fields) });
  return { kinds: JSON.stringify(kinds), words: Uint32Array.from(state) };
}
