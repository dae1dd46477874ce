// The mover's settings as text. The mover would hold a value to its range unseen, so one outside it is refused.
import { angle, type Fixed, fixed } from "fmath-wasm";
import type { Mover } from "fmath-wasm/collision";

export const FIELDS = [
  { key: "radius", name: "Radius", unit: "m", initial: "0.4", max: 1024 },
  { key: "height", name: "Height", unit: "m", initial: "1.8", max: 4096 },
  { key: "step", name: "Step height", unit: "m", initial: "0.3", max: 4096 },
  { key: "slope", name: "Slope limit", unit: "°", initial: "45", max: 89 },
] as const;

export type Key = (typeof FIELDS)[number]["key"];
export type Texts = Record<Key, string>;

export interface Reading {
  /** Unless something is refused. */
  mover?: Mover;
  refusals: { keys: Key[]; text: string }[];
}

export const textsOf = (params: URLSearchParams): Texts =>
  Object.fromEntries(FIELDS.map(({ key, initial }) => [key, params.get(key) ?? initial])) as Texts;

function within(text: string, max: number): Fixed | undefined {
  try {
    const value = fixed.parse(text.trim());
    return value >= fixed.ZERO && value <= fixed.fromInt(max) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function readSettings(texts: Texts): Reading {
  const refusals: Reading["refusals"] = [];
  const [radius, height, stepHeight, slope] = FIELDS.map(({ key, name, unit, max }) => {
    const value = within(texts[key], max);
    if (value === undefined) refusals.push({ keys: [key], text: `${name} must be a number from 0 to ${max}${unit === "m" ? " m" : unit}, not “${texts[key]}”.` });
    return value;
  });
  if (radius === undefined || height === undefined || stepHeight === undefined || slope === undefined) return { refusals };
  // Each was rounded, so a height of just twice the radius may be 1 raw short.
  if (fixed.add(height, fixed.fromRaw(1)) < fixed.add(radius, radius)) {
    return { refusals: [{ keys: ["radius", "height"], text: `A height of ${texts.height} m is less than twice the radius of ${texts.radius} m.` }] };
  }
  return { mover: { radius, height, stepHeight, maxSlope: angle.fromFixedDegrees(slope) }, refusals };
}

export const INITIAL_MOVER = readSettings(textsOf(new URLSearchParams())).mover!;
