// The values that `fmath-wasm/dashboard` returns. The Rust types in `fmath-diagnostics` document each field.
import type { Angle, Fixed, FQuat, FVec3 } from "fmath-wasm";

export const ARENA_GAME = "fmath-arena";

export type Agreement = "agrees" | "differs" | "alone" | "absent" | "mixed";

/** One item for each device, in order. */
type Each<T> = (T | null)[];

export interface Diff {
  same: boolean;
  verdict: string;
  advice: string | null;
  notes: string[];
  devices: Device[];
  overlap: { first: number; last: number; ticks: number } | null;
  headers: { name: string; values: string[] }[];
  operations: OperationRow[];
  divergence: Divergence | null;
  left_out: number;
}

export interface Finding {
  diff: Diff;
  link: string | null;
}

export interface Device {
  label: string;
  file: string;
  platform: string | null;
  game: string | null;
  seed: number | null;
  first_tick: number;
  last_tick: number;
  lane: Span[];
  growth: GrowthPoint[];
  positions: { tick: number; points: { kind: string; id: number; raw: [Fixed, Fixed, Fixed] }[] }[];
}

export interface Span {
  first: number;
  last: number;
  agreement: Agreement;
}

export interface GrowthPoint {
  tick: number;
  values: number;
  largest_raw: number;
}

export interface OperationRow {
  name: string;
  same: boolean;
  agreement: Agreement[];
  hashes: Each<string>;
  first_difference: { case: number; exact: boolean; call: string | null; golden: string | null; results: Each<string> } | null;
}

export interface Divergence {
  tick: number;
  last_agreed: number | null;
  groups: number[][];
  hashes: Each<string>;
  inputs: { player: number; values: Each<number[]> }[];
  fields_tick: number | null;
  fields: { kind: string; id: number; field: string; values: Each<FieldValue> }[];
}

export interface FieldValue {
  raw: number;
  decimal: string;
  difference: number;
}

export interface Probed {
  json: string;
  golden: boolean;
  operations: number;
  cases: number;
  ticks: number;
}

export interface Summary {
  kind: "report" | "trace";
  device: string;
  game: string | null;
  seed: number | null;
  tick_rate: number;
  first_tick: number;
  last_tick: number;
}

export interface Scene {
  hash: string;
  agents: { position: FVec3; facing: FQuat; health: Fixed; alive: boolean; swinging: boolean; score: number }[];
  projectiles: { id: number; owner: number; position: FVec3; velocity: FVec3 }[];
}

export interface Rules {
  arena_radius: Fixed;
  agent_radius: Fixed;
  melee_range: Fixed;
  melee_half_angle: Angle;
  max_health: Fixed;
}

export interface Moment {
  tick: number;
  rules: Rules;
  confirmed: Scene;
  predicted: { scene: Scene; guessed: number[] } | null;
}

export interface Timing {
  name: string;
  nanoseconds: number;
}
