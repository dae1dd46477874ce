// Copying the last result out of the wasm memory.
import type { AngleAxis, Components2, Components3, Components4, Euler, Rng, SinCos, WideVec3 } from "../types.js";
import { result } from "./module.js";

export function put2<T>(out: Components2<T>): Components2<T> {
  out.x = result[0] as T;
  out.y = result[1] as T;
  return out;
}

export function put3<T>(out: Components3<T>): Components3<T> {
  out.x = result[0] as T;
  out.y = result[1] as T;
  out.z = result[2] as T;
  return out;
}

export function put4<T>(out: Components4<T>): Components4<T> {
  out.x = result[0] as T;
  out.y = result[1] as T;
  out.z = result[2] as T;
  out.w = result[3] as T;
  return out;
}

export function putRng(out: Rng, at = 0, words: Int32Array = result): Rng {
  out.stateLow = words[at];
  out.stateHigh = words[at + 1];
  out.incrementLow = words[at + 2];
  out.incrementHigh = words[at + 3];
  return out;
}

export function putSinCos(out: SinCos): SinCos {
  out.sin = result[0] as never;
  out.cos = result[1] as never;
  return out;
}

export function putEuler(out: Euler): Euler {
  out.x = (result[0] >>> 0) as never;
  out.y = (result[1] >>> 0) as never;
  out.z = (result[2] >>> 0) as never;
  return out;
}

export function putAngleAxis(out: AngleAxis): AngleAxis {
  out.angle = (result[0] >>> 0) as never;
  out.axis.x = result[1] as never;
  out.axis.y = result[2] as never;
  out.axis.z = result[3] as never;
  return out;
}

const i64 = (at: number) => (BigInt(result[at + 1]) << 32n) | BigInt(result[at] >>> 0);

export function putWide3(out: WideVec3): WideVec3 {
  out.x = i64(0);
  out.y = i64(2);
  out.z = i64(4);
  return out;
}

/** A 128-bit result. */
export function wide(): bigint {
  return (i64(2) << 64n) | BigInt.asUintN(64, i64(0));
}
