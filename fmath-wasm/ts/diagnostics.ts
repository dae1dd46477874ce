import module from "fmath:module";
import { notU32, refuse, typedArray, unsigned } from "./check.js";
import type { Probed, Scene } from "./diagnostics.generated.js";
import * as bindings from "./generated/diagnostics/bindings.js";
import { diffStreamsWith, diffWith } from "./trace/diff.js";
import type { Diff, DiffFile, DiffOptions, DiffStream } from "./trace/model.js";

bindings.initSync({ module });

export type * from "./diagnostics.generated.js";
export type * from "./trace/model.js";

const u32 = (value: unknown, where: string) => unsigned(value, where, notU32);

function text<T extends string | undefined>(value: T, where: string): T {
  return value === undefined || typeof value === "string" ? value : refuse(value, where, "a string");
}

export interface ProbeOptions {
  /** What the diff calls this machine. The default is `wasm32`. */
  device?: string;
  /** The operating system, for the report. */
  os?: string;
  /** The engine or browser, for the report. The default is `navigator.userAgent`, where there is one. */
  runtime?: string;
  /** Plants a 1-raw fault in the arena, as `TICK:AGENT:FIELD`, to see a broken device's report. */
  fault?: string;
}

export interface ProbeResult {
  /** Whether every operation and every tick of the arena gave its golden hash. */
  golden: boolean;
  /** That, in a sentence. */
  summary: string;
  /** The device report, for `diff`, `fmath diff` or the dashboard. */
  report: string;
}

/** Runs the whole corpus and 10,000 ticks of the arena on this engine. It blocks for about a second. */
export function probe({
  device = "wasm32",
  os,
  runtime = globalThis.navigator?.userAgent,
  fault,
}: ProbeOptions = {}): ProbeResult {
  const where = "probe";
  const probed: Probed = JSON.parse(
    bindings.probe(text(device, where), text(os, where), text(runtime, where), text(fault, where)),
  );
  return { golden: probed.golden, summary: probed.summary, report: probed.json };
}

/** The `diff` of `fmath-wasm/trace` with the corpus at hand: for device reports it also names the input and the field. */
export function diff(files: readonly DiffFile[], options?: DiffOptions): Diff {
  return diffWith(bindings.Differ, files, options);
}

/** `diff` for files too long to hold in memory. */
export function diffStreams(files: readonly DiffStream[], options?: DiffOptions): Promise<Diff> {
  return diffStreamsWith(bindings.Differ, files, options);
}

export interface ArenaTraceOptions {
  seed: number;
  /** The last tick: at most 50,000, so that the trace fits a string. */
  ticks: number;
  /** What the diff calls this machine. The default is `wasm32`. */
  device?: string;
  /** Plants a 1-raw fault, as `TICK:AGENT:FIELD`, such as `4211:5:position.x`. */
  fault?: string;
}

const MAX_TRACE_TICKS = 50_000;

/** The 8-agent game that the probe plays. Its state is an `Int32Array`, so `slice()` is a snapshot. */
export const arena = {
  /** The state at tick 0. */
  create: (seed: number): Int32Array => bindings.arena_create(u32(seed, "arena.create")),
  /** The eight scripted inputs that lead to `tick`. */
  inputs: (seed: number, tick: number): number[] => [
    ...bindings.arena_script(u32(seed, "arena.inputs"), u32(tick, "arena.inputs")),
  ],
  /** Advances `state` by one tick, with a 16-bit input for each of the eight agents. */
  step(state: Int32Array, inputs: readonly number[]): Int32Array {
    const checked = (input: number) =>
      (input & 0xffff) === input ? input : refuse(input, "arena.step", "a 16-bit input");
    bindings.arena_step(typedArray(state, "Int32Array", "arena.step"), Uint16Array.from(inputs, checked));
    return state;
  },
  /** The hash that a trace holds for `state`. */
  hash: (state: Int32Array): string => bindings.arena_hash(typedArray(state, "Int32Array", "arena.hash")),
  /** What there is to draw. */
  scene: (state: Int32Array): Scene => JSON.parse(bindings.arena_scene(typedArray(state, "Int32Array", "arena.scene"))),
  /** The trace of a scripted game, as `fmath simulate` writes it. */
  trace({ seed, ticks, device = "wasm32", fault }: ArenaTraceOptions): string {
    const where = "arena.trace";
    if (u32(ticks, where) >>> 0 > MAX_TRACE_TICKS) refuse(ticks, where, `at most ${MAX_TRACE_TICKS} ticks`);
    return bindings.arena_trace(text(device, where), u32(seed, where), ticks, text(fault, where));
  },
} as const;
