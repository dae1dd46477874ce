// What every scalar type can do with its raw integer.
import { type Refusal, signed, span, unsigned } from "../check.js";

/** What every scalar type `T` can do. */
export interface RawScalar<T> {
  /** The value with this raw integer. */
  fromRaw(raw: number): T;
  /** Its raw integer, which is the same `number` with another type. */
  raw(value: T): number;
  /** The value that `write` put at `offset`. */
  read(array: Int32Array, offset: number): T;
  /** Puts the value in one word of a snapshot, as Rust encodes it, and returns the next offset. */
  write(array: Int32Array, offset: number, value: T): number;
}

export function rawScalar<T>(name: string, notOne: Refusal, isSigned: boolean): RawScalar<T> {
  const fromWord = (word: number) => (isSigned ? word | 0 : word >>> 0);
  const check = (value: unknown, where: string) => fromWord((isSigned ? signed : unsigned)(value, where, notOne));
  const [fromRaw, raw, read, write] = ["fromRaw", "raw", "read", "write"].map((method) => `${name}.${method}`);
  return {
    fromRaw: (rawValue: number): T => check(rawValue, fromRaw) as T,
    raw: (value: T): number => check(value, raw),
    read(array: Int32Array, offset: number): T {
      span(array, offset, 1, read);
      return fromWord(array[offset]) as T;
    },
    write(array: Int32Array, offset: number, value: T): number {
      const end = span(array, offset, 1, write);
      array[offset] = check(value, write);
      return end;
    },
  };
}
