// The one description of a game's state, from which its schema, its hash and its dump all come.
import type { FieldTypes } from "./values.js";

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
  /** The same for an array, with the indices as ids. Unlike `entries()`, it makes no garbage. */
  array<Entity>(name: string, entities: readonly Entity[], fields: NoInfer<Fields<Entity>>): void;
  /** A kind with one entity, of id 0: for global state. */
  one<Entity>(name: string, entity: Entity, fields: NoInfer<Fields<Entity>>): void;
}

/** Names every kind and field of a game's state: the same ones, in the same order, on every tick. */
export type Describe<Game> = (game: Game, dump: Dump) => void;
