// Components as plain numbers, for presentation.
import { type Refusal, signed } from "../check.js";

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

/** What every vector, direction and rotation `V` can do. `N` is its form in plain numbers. */
export interface Presentable<V, N> {
  /** Its exact components as numbers, for presentation. No axis is changed. */
  toNumbers<Out extends N>(out: Out, value: Readonly<V>): Out;
}

/** For the namespace `name`, whose values have so many components, in which 1 is `one` raw. */
export function presentable<V, N>(name: string, notOne: Refusal, one: number, size: 2 | 3 | 4): Presentable<V, N> {
  const where = `${name}.toNumbers`;
  const number = (raw: unknown): number => (signed(raw, where, notOne) | 0) / one;
  const toNumbers = (out: Numbers4, value: Numbers4): Numbers4 => {
    out.x = number(value?.x);
    out.y = number(value?.y);
    if (size > 2) out.z = number(value?.z);
    if (size > 3) out.w = number(value?.w);
    return out;
  };
  return { toNumbers: toNumbers as never };
}
