import { notU32, refuse, unsigned } from "../check.js";
import * as bindings from "../generated/trace/bindings.js";
import type { Angle, AngleDelta, Fixed, SessionHeader, Unit } from "../types.js";
import { type Describe, dumpOf } from "./describe.js";

type Integer = number | Fixed | Unit | Angle | AngleDelta;

/** One player's input for a tick: an integer, such as a set of buttons, or several. */
export type PlayerInput = Integer | readonly Integer[];

/** How a `Recorder` starts. */
export interface RecorderOptions<Game> {
  /** What the diff calls this machine. */
  device: string;
  /** From `session.create`. */
  session: Readonly<SessionHeader>;
  describe: Describe<Game>;
  /** The state at tick 0. */
  initial: Game;
  /** Keeps only this many of the newest states, for production. Every hash is kept. The default keeps all. */
  keepStates?: number;
  /** The game's name, for the header. */
  game?: string;
  /** The seed from which the game can be replayed, for the header. */
  seed?: number;
}

const u32 = (value: unknown, where: string) => unsigned(value, where, notU32) >>> 0;

/** Each player's integers after their count. */
function flatten(inputs: readonly PlayerInput[]): Float64Array {
  const where = "Recorder.record";
  if (!Array.isArray(inputs)) refuse(inputs, where, "an array with an input for each player");
  const flat: number[] = [];
  for (const input of inputs) {
    const integers: unknown[] = Array.isArray(input) ? input : [input];
    flat.push(integers.length);
    for (const each of integers)
      flat.push(Number.isSafeInteger(each) ? (each as number) : refuse(each, where, "an integer input"));
  }
  return Float64Array.from(flat);
}

/**
 * Records a game as it runs, rollbacks and all, and writes its confirmed ticks as a trace.
 * Its memory is released when it is garbage collected.
 */
export class Recorder<Game> {
  readonly #ticks: bindings.Recorder;
  readonly #describe: Describe<Game>;
  readonly #kinds: string;

  constructor({ device, session, describe, initial, keepStates, game, seed }: RecorderOptions<Game>) {
    const where = "new Recorder";
    if (typeof device !== "string") refuse(device, where, "a device name");
    const { kinds, words } = dumpOf(describe, initial, where);
    const header = {
      device,
      game,
      seed: seed === undefined ? seed : u32(seed, `${where}, seed`),
      session: {
        format_version: u32(session?.formatVersion, `${where}, session`),
        math_fingerprint: u32(session.mathFingerprint, `${where}, session`),
        build_id: u32(session.buildId, `${where}, session`),
        tick_rate: u32(session.tickRate, `${where}, session`),
      },
      kinds: JSON.parse(kinds),
    };
    const keep = keepStates === undefined ? keepStates : u32(keepStates, `${where}, keepStates`);
    this.#ticks = new bindings.Recorder(JSON.stringify(header), keep);
    this.#ticks.record(0, new Float64Array(), words);
    this.#describe = describe;
    this.#kinds = kinds;
  }

  /**
   * Records the state that one input for each player led to, and returns its hash as 16 hex digits.
   *
   * Call it after every step, predicted or not. Recording a tick again replaces it and forgets the
   * later ones, which were predicted from it.
   */
  record(tick: number, inputs: readonly PlayerInput[], game: Game): string {
    const { kinds, words } = dumpOf(this.#describe, game, "Recorder.record");
    if (kinds !== this.#kinds) throw new Error("Recorder.record: the kinds and fields must be the same on every tick");
    return this.#ticks.record(u32(tick, "Recorder.record"), flatten(inputs), words);
  }

  /** The hash last recorded for a tick: what to send to peers once the tick is confirmed. */
  hash(tick: number): string | undefined {
    return this.#ticks.hash(u32(tick, "Recorder.hash"));
  }

  /**
   * The lines of the trace, each with its line feed, for `fs.promises.writeFile` or `new Blob([...lines])`.
   *
   * `confirmed` is the last tick that was simulated with every player's real input. Later ticks are
   * predictions, which peers may rightly disagree on, and are left out.
   */
  lines(confirmed: number): IterableIterator<string> {
    // Checked now, not at the first line, by when the caller has emptied its file.
    return this.#linesTo(u32(confirmed, "Recorder.lines"));
  }

  *#linesTo(confirmed: number) {
    for (let index = 0, line; (line = this.#ticks.line(confirmed, index)); index++) yield line;
  }

  /** The `lines` as one string. */
  text(confirmed: number): string {
    return [...this.#linesTo(u32(confirmed, "Recorder.text"))].join("");
  }
}

/** The hash that a trace holds for this state, as 16 hex digits. */
export function stateHash<Game>(describe: Describe<Game>, game: Game): string {
  const { kinds, words } = dumpOf(describe, game, "stateHash");
  return bindings.state_hash(kinds, words);
}
