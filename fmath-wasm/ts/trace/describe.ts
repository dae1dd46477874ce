// The one description of a game's state, from which its schema, its hash and its dump all come.
import { notU32, refuse, unsigned } from "../check.js";
import { isObject, type Survey } from "./survey.js";
import { ENCODERS, type FieldTypes } from "./values.js";

/** What `optional` gives. */
export interface Optional<Type> {
  readonly "?": Type;
}

/** The type of a field that may be `undefined` or `null`: `{ target: optional("u32") }`. */
export function optional<const Type>(type: Type): Optional<Type> {
  return { "?": type };
}

type AnyType = keyof FieldTypes | readonly [AnyType] | { readonly [key: string]: AnyType } | Optional<unknown>;

type TypeOfPresent<Value> =
  | { [Name in keyof FieldTypes]: [Value] extends [FieldTypes[Name]] ? Name : never }[keyof FieldTypes]
  | ([Value] extends [ArrayLike<infer Item> & object]
      ? readonly [TypeOf<Item>]
      : [Value] extends [object]
        ? Fields<Value>
        : never);

/** How a value is described: by a type's name, by `[type]` for an array, by fields for an object, or by `optional`. */
export type TypeOf<Value> = 0 extends 1 & Value
  ? AnyType
  : [Value] extends [NonNullable<Value>]
    ? TypeOfPresent<Value>
    : Optional<TypeOfPresent<NonNullable<Value>>>;

/** The properties of an entity to record, in order, each with its type: `{ position: "vec3", ammo: ["u32"] }`. */
export type Fields<Entity> = { readonly [Key in keyof Entity]?: TypeOf<Entity[Key]> };

/** Collects what a `Describe` function names. */
export interface Dump {
  /** A kind of entity, from `[id, entity]` pairs such as `entries()` of an array or a `Map`. There may be none. */
  kind<Entity>(name: string, entities: Iterable<readonly [number, Entity]>, fields: NoInfer<Fields<Entity>>): void;
  /** A kind with one entity, of id 0: for global state. */
  one<Entity>(name: string, entity: Entity, fields: NoInfer<Fields<Entity>>): void;
}

/** Names every kind and field of a game's state: the same ones, in the same order, on every tick. */
export type Describe<Game> = (game: Game, dump: Dump) => void;

/** One kind, while its types are read. */
interface Context {
  kind: string;
  caller: string;
  isGlobal: boolean;
  fields: { name: string; type: string }[];
  words: number[];
  survey?: Survey;
}

type Write = (value: unknown) => void;

/** Adds the header's fields for a type, and returns what appends the words of a value. */
function writerOf(type: unknown, name: string, context: Context): Write {
  const { fields, words } = context;
  const where = `${context.caller}, ${name} of ${context.kind}`;
  if (typeof type === "string" && Object.hasOwn(ENCODERS, type)) {
    const encode = ENCODERS[type as keyof FieldTypes];
    fields.push({ name, type });
    return (value) => encode(value, words, where);
  }
  if (!isObject(type) || (Array.isArray(type) && type.length !== 1)) {
    refuse(type, where, `one of ${Object.keys(ENCODERS).join(", ")}, or [type], optional(type) or an object of types`);
  }
  if (Array.isArray(type)) {
    fields.push({ name, type: "list" });
    const writeItem = writerOf(type[0], `${name}[]`, context);
    return (list) => {
      if (!Array.isArray(list) && !ArrayBuffer.isView(list)) refuse(list, where, "an array");
      const items = list as unknown[];
      words.push(unsigned(items.length, where, notU32));
      for (const item of items) writeItem(item);
    };
  }
  if ("?" in type) {
    fields.push({ name, type: "optional" });
    const writePresent = writerOf(type["?"], `${name}?`, context);
    return (value) => {
      const isPresent = value !== undefined && value !== null;
      words.push(Number(isPresent));
      if (isPresent) writePresent(value);
    };
  }
  const writeFields = writerOfFields(type, `${name}.`, context);
  return (value) => writeFields(isObject(value) ? value : refuse(value, where, "an object"));
}

function writerOfFields(types: object, prefix: string, context: Context): Write {
  const keys = Object.keys(types);
  const writers = keys.map((key) => writerOf(types[key as never], prefix + key, context));
  const inspect = context.survey?.inspector(`${context.kind}.${prefix}`, keys, context.isGlobal);
  return (entity) => {
    for (let index = 0; index < keys.length; index++) writers[index]((entity as Record<string, unknown>)?.[keys[index]]);
    inspect?.(entity);
  };
}

const HOW = "It must call dump.one or dump.kind for each part of the state before it returns";

/** A game's kinds as the JSON of a trace's header, and its state as the words that are hashed. */
export function dumpOf<Game>(describe: Describe<Game>, game: Game, caller: string, survey?: Survey) {
  if (typeof describe !== "function") refuse(describe, caller, "a function that describes the state");
  const kinds: { name: string; fields: Context["fields"] }[] = [];
  const words: number[] = [];

  function add(kind: string, entities: Iterable<unknown>, types: unknown, isGlobal: boolean): void {
    const where = `${caller}, ${kind}`;
    if (!isObject(types)) refuse(types, where, "an object with the type of each field");
    const fields: Context["fields"] = [];
    const write = writerOfFields(types, "", { kind, caller, isGlobal, fields, words, survey });
    kinds.push({ name: kind, fields });
    const [countAt, whereId] = [words.push(0) - 1, `${caller}, id of ${kind}`];
    for (const pair of entities) {
      if (!Array.isArray(pair)) refuse(pair, where, "[id, entity] pairs, as entries() gives");
      words[countAt] += 1;
      words.push(unsigned(pair[0], whereId, notU32));
      write(pair[1]);
    }
  }

  survey?.begin(game);
  const returned: unknown = describe(game, {
    kind: (name, entities, fields) => add(name, entities, fields, false),
    one: (name, entity, fields) => add(name, [[0, entity]], fields, true),
  });
  // An array is what `teams.map((team) => dump.kind(...))` happens to give.
  if (isObject(returned) && !Array.isArray(returned)) {
    const isAsync = "then" in returned;
    // The error below says it all. A second one, later, would end the process.
    if (isAsync) Promise.resolve(returned).catch(() => {});
    throw new TypeError(`${caller}: describe ${isAsync ? "is async" : "returned an object"}. ${HOW}`);
  }
  if (kinds.every(({ fields }) => fields.length === 0)) throw new TypeError(`${caller}: describe named no field. ${HOW}`);
  survey?.finish();
  return { kinds: JSON.stringify(kinds), words: new Uint32Array(words) };
}
