// The functions that only move components about: copies, snapshots and presentation.
import { type Refusal, signed, span } from "../check.js";
import type { Components2, Components3, Components4 } from "../types.js";

/** What the three shapes need to know of a type. */
export interface Family {
  /** Its namespace. */
  name: string;
  notOne: Refusal;
  /** The raw value of 1. */
  one: number;
}

/** What every vector, direction and rotation `V` can do. `N` is its form in plain numbers. */
export interface Movable<V, N> {
  /** A new object with the same components. */
  clone(value: Readonly<V>): V;
  /** Copies the components to `out`. */
  copy(out: V, value: Readonly<V>): V;
  /** Whether every raw component is the same. */
  equals(a: Readonly<V>, b: Readonly<V>): boolean;
  /** Reads the value that `write` put at `offset`. */
  read(out: V, array: Int32Array, offset: number): V;
  /** Puts each component in one word of a snapshot, as Rust encodes it, and returns the next offset. */
  write(array: Int32Array, offset: number, value: Readonly<V>): number;
  /** Its exact components as numbers, for presentation. No axis is changed. */
  toNumbers<Out extends N>(out: Out, value: Readonly<V>): Out;
}

export interface Numbers2 {
  x: number;
  y: number;
}

export interface Numbers3 extends Numbers2 {
  z: number;
}

export interface Numbers4 extends Numbers3 {
  w: number;
}

/** Each function's full name, for errors, and the check of one component. */
function checksOf({ name, notOne }: Family) {
  const checker = (method: string) => {
    const where = `${name}.${method}`;
    return (component: unknown) => (signed(component, where, notOne) | 0) as never;
  };
  const [clone, copy, equals, write, toNumbers] = ["clone", "copy", "equals", "write", "toNumbers"].map(checker);
  return { clone, copy, equals, write, toNumbers, reading: `${name}.read`, writing: `${name}.write` };
}

export function movable2<V extends Components2<unknown>>(family: Family): Movable<V, Numbers2> {
  const { clone, copy, equals, write, toNumbers, reading, writing } = checksOf(family);
  return {
    clone: (v) => ({ x: clone(v?.x), y: clone(v?.y) }) as never,
    copy(out, v) {
      out.x = copy(v?.x);
      out.y = copy(v?.y);
      return out;
    },
    equals: (a, b) => !((equals(a?.x) ^ equals(b?.x)) | (equals(a?.y) ^ equals(b?.y))),
    read(out, array, offset) {
      span(array, offset, 2, reading);
      out.x = array[offset];
      out.y = array[offset + 1];
      return out;
    },
    write(array, offset, v) {
      const end = span(array, offset, 2, writing);
      array[offset] = write(v?.x);
      array[offset + 1] = write(v?.y);
      return end;
    },
    toNumbers(out, v) {
      out.x = toNumbers(v?.x) / family.one;
      out.y = toNumbers(v?.y) / family.one;
      return out;
    },
  };
}

export function movable3<V extends Components3<unknown>>(family: Family): Movable<V, Numbers3> {
  const { clone, copy, equals, write, toNumbers, reading, writing } = checksOf(family);
  return {
    clone: (v) => ({ x: clone(v?.x), y: clone(v?.y), z: clone(v?.z) }) as never,
    copy(out, v) {
      out.x = copy(v?.x);
      out.y = copy(v?.y);
      out.z = copy(v?.z);
      return out;
    },
    equals: (a, b) => !((equals(a?.x) ^ equals(b?.x)) | (equals(a?.y) ^ equals(b?.y)) | (equals(a?.z) ^ equals(b?.z))),
    read(out, array, offset) {
      span(array, offset, 3, reading);
      out.x = array[offset];
      out.y = array[offset + 1];
      out.z = array[offset + 2];
      return out;
    },
    write(array, offset, v) {
      const end = span(array, offset, 3, writing);
      array[offset] = write(v?.x);
      array[offset + 1] = write(v?.y);
      array[offset + 2] = write(v?.z);
      return end;
    },
    toNumbers(out, v) {
      out.x = toNumbers(v?.x) / family.one;
      out.y = toNumbers(v?.y) / family.one;
      out.z = toNumbers(v?.z) / family.one;
      return out;
    },
  };
}

export function movable4<V extends Components4<unknown>>(family: Family): Movable<V, Numbers4> {
  const { clone, copy, equals, write, toNumbers, reading, writing } = checksOf(family);
  return {
    clone: (q) => ({ x: clone(q?.x), y: clone(q?.y), z: clone(q?.z), w: clone(q?.w) }) as never,
    copy(out, q) {
      out.x = copy(q?.x);
      out.y = copy(q?.y);
      out.z = copy(q?.z);
      out.w = copy(q?.w);
      return out;
    },
    equals: (a, b) =>
      !(
        (equals(a?.x) ^ equals(b?.x)) |
        (equals(a?.y) ^ equals(b?.y)) |
        (equals(a?.z) ^ equals(b?.z)) |
        (equals(a?.w) ^ equals(b?.w))
      ),
    read(out, array, offset) {
      span(array, offset, 4, reading);
      out.x = array[offset];
      out.y = array[offset + 1];
      out.z = array[offset + 2];
      out.w = array[offset + 3];
      return out;
    },
    write(array, offset, q) {
      const end = span(array, offset, 4, writing);
      array[offset] = write(q?.x);
      array[offset + 1] = write(q?.y);
      array[offset + 2] = write(q?.z);
      array[offset + 3] = write(q?.w);
      return end;
    },
    toNumbers(out, q) {
      out.x = toNumbers(q?.x) / family.one;
      out.y = toNumbers(q?.y) / family.one;
      out.z = toNumbers(q?.z) / family.one;
      out.w = toNumbers(q?.w) / family.one;
      return out;
    },
  };
}
