// Loads tuning data. This walks the data and its description; the core reads each value, as it does for serde.
import { refuse, show } from "../check.js";
import { STORED, type StoredTypes } from "../generated/stored.js";
import { parseWith } from "./boundary.js";
import { result, wasm } from "./module.js";
import { fixedFromNumber, unitFromNumber } from "./scalars.js";

/** The name of each type in a description, with the values that it gives. */
export interface TuningTypes extends StoredTypes {
  i32: number;
  u32: number;
  /** A plain number, for presentation. */
  number: number;
  bool: boolean;
  string: string;
  /** Whatever is there, unchecked. */
  unknown: unknown;
}

/**
 * The types of some tuning data: a type's name, `[item]` for a list, or an object of fields. A field whose
 * name ends in `?` may be absent. `{ "*": item }` is a table with any keys.
 */
export type TuningDescription =
  | keyof TuningTypes
  | readonly [TuningDescription]
  | { readonly [field: string]: TuningDescription };

/** The values that the description `D` gives. */
export type Tuned<D> = D extends keyof TuningTypes
  ? TuningTypes[D]
  : D extends readonly [infer Item]
    ? Tuned<Item>[]
    : D extends { readonly "*": infer Item }
      ? Record<string, Tuned<Item>>
      : { -readonly [K in keyof D as K extends `${string}?` ? never : K]: Tuned<D[K]> } & {
          -readonly [K in keyof D as K extends `${infer Name}?` ? Name : never]?: Tuned<D[K]>;
        };

type Scalar = { parse: (length: number) => number; isSigned: boolean };
type Composite = { fields: Record<string, string>; isUnitLength?: boolean };
type Tree = Record<string, unknown>;

/** A place in the data. */
interface Place {
  value: unknown;
  /** The same place in a copy whose numbers are true where the text had a point or an exponent. */
  written?: unknown;
  /** Such as `tuning.parse, weapons[0].reach`. */
  where: string;
}

const own = <T>(table: Record<string, T>, key: string) => (Object.hasOwn(table, key) ? table[key] : undefined);
const isTree = (value: unknown): value is Tree => typeof value === "object" && !!value && !Array.isArray(value);

function inside({ value, written, where }: Place, key: string | number): Place {
  const step = typeof key === "number" ? `[${key}]` : where.includes(",") ? `.${key}` : `, ${key}`;
  return { value: own(value as Tree, `${key}`), written: (written as Tree)?.[key], where: where + step };
}

const I32 = (value: unknown) => typeof value === "number" && value === (value | 0);
const U32 = (value: unknown) => typeof value === "number" && value === value >>> 0;

const PLAIN: Record<string, [(value: unknown) => boolean, string]> = {
  i32: [I32, "an integer from -2^31 to 2^31 - 1"],
  u32: [U32, "an integer from 0 to 2^32 - 1"],
  number: [Number.isFinite, "a number"],
  bool: [(value) => typeof value === "boolean", "true or false"],
  string: [(value) => typeof value === "string", "a string"],
  unknown: [() => true, ""],
};

const FROM_NUMBER: Record<string, typeof fixedFromNumber> = { fixed: fixedFromNumber, unit: unitFromNumber };

/** Its raw value. Whether the text gave just that is left in `result[1]`. */
function scalar(name: string, { parse, isSigned }: Scalar, { value, written, where }: Place): number {
  if (typeof value === "string") {
    const raw = parseWith(parse, value, where);
    return isSigned ? raw : raw >>> 0;
  }
  const fromNumber = own(FROM_NUMBER, name);
  const unit = fromNumber ? "" : name === "turn_rate" ? "deg/s" : "deg";
  if (typeof value !== "number") refuse(value, where, `a value such as "1.5${unit}"`);
  if (Number.isInteger(value) && written !== true) {
    // Once parsed, 6.0 is 6.
    const point = fromNumber && written === false ? `${value}.0 or ` : "";
    const ways = `for that value write ${point}"${value}${unit}"; if it is raw, use it as it is or write "${value}raw"`;
    throw new RangeError(`${where}: the bare integer ${value} is ambiguous: ${ways}`);
  }
  if (!fromNumber) refuse(value, where, "its unit", `For degrees write "${value}${unit}"`);
  const raw = fromNumber(value, where);
  result[1] = 0;
  return raw;
}

function refuseOthers(place: Place, known: string[]) {
  const other = Object.keys(place.value as Tree).find((key) => !known.includes(key));
  if (other !== undefined) {
    throw new TypeError(`${place.where}: there is no field ${show(other)}; the fields are ${known.join(", ")}`);
  }
}

/** Where each field of one of our types is: by its name here or in Rust, or in a list. */
function fieldsOf(place: Place, names: string[], rustNames: string[]): Place[] {
  const { value, where } = place;
  if (Array.isArray(value) && value.length === names.length) return names.map((_, i) => inside(place, i));
  if (!isTree(value)) refuse(value, where, `an object with ${names.join(", ")}`);
  const used = names.map((name, i) => (Object.hasOwn(value, name) ? name : rustNames[i]));
  refuseOthers(place, used);
  return used.map((name) => inside(place, name));
}

function composite(name: string, { fields, isUnitLength }: Composite, whole: Place): Tree {
  const place = name === "rng" && isTree(whole.value) && "words" in whole.value ? inside(whole, "words") : whole;
  const [rustNames, types] = [Object.keys(fields), Object.values(fields)];
  const names = rustNames.map((field) => field.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));
  let isRaw = 1;
  let values = fieldsOf(place, names, rustNames).map((field, i) => {
    // Rust saves a generator's words unsigned, and we hold them signed.
    if (types[i] === "bits") return (read(U32(field.value) ? "u32" : "i32", field) as number) | 0;
    const value = read(types[i] === "uint" ? "u32" : types[i] === "int" ? "i32" : types[i], field);
    isRaw &= result[1];
    return value;
  });
  if (isUnitLength) {
    if (!wasm.stored_unit_length(isRaw, ...(values as number[]), 0, 0)) refuse(0, place.where, "a length above 0");
    values = [...result.subarray(0, values.length)];
  }
  return Object.fromEntries(names.map((field, i) => [field, values[i]]));
}

function named(name: string, place: Place): unknown {
  const [plain, stored] = [own(PLAIN, name), own<Scalar | Composite>(STORED, name)];
  if (plain) return plain[0](place.value) ? place.value : refuse(place.value, place.where, plain[1]);
  if (!stored) refuse(name, place.where, `a description with one of ${Object.keys({ ...STORED, ...PLAIN }).join(", ")}`);
  return "parse" in stored ? scalar(name, stored, place) : composite(name, stored, place);
}

function read(description: unknown, place: Place): unknown {
  const { value, where } = place;
  if (typeof description === "string") return named(description, place);
  if (Array.isArray(description) && description.length === 1) {
    if (!Array.isArray(value)) refuse(value, where, "a list");
    return Array.from(value, (_, i) => read(description[0], inside(place, i)));
  }
  if (!isTree(description)) refuse(description, where, "a description: a type's name, [item] or { field: type }");
  if (!isTree(value)) refuse(value, where, "an object");
  if ("*" in description) {
    return Object.fromEntries(Object.keys(value).map((key) => [key, read(description["*"], inside(place, key))]));
  }
  const keys = Object.keys(description);
  const names = keys.map((key) => key.replace(/\?$/, ""));
  refuseOthers(place, names);
  const entries = keys.flatMap((key, i) => {
    const field = inside(place, names[i]);
    return key !== names[i] && field.value == null ? [] : [[names[i], read(description[key], field)]];
  });
  return Object.fromEntries(entries);
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][-+.\deE]*/g;

/**
 * Loads values that people write, such as `6.5` and `"90deg"`, and checks them against a description of their
 * types. The same file gives the same bits as in Rust with serde.
 */
export const tuning = {
  /** Loads JSON text. Throws, naming the place, for a bare integer, a wrong type, and a missing or unknown field. */
  parse<const D extends TuningDescription>(json: string, description: D): Tuned<D> {
    if (typeof json !== "string") refuse(json, "tuning.parse", "JSON text", "For parsed data use tuning.load");
    const text = json.replace(/^\uFEFF/, "");
    const value: unknown = JSON.parse(text);
    const marked = text.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? token : `${/[.e]/i.test(token)}`));
    return read(description, { value, written: JSON.parse(marked), where: "tuning.parse" }) as never;
  },
  /** `parse` for data that is parsed already, from JSON, TOML or YAML. There `6.0` is a bare integer, so quote it. */
  load<const D extends TuningDescription>(data: unknown, description: D): Tuned<D> {
    return read(description, { value: data, where: "tuning.load" }) as never;
  },
} as const;
