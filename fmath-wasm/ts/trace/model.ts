/** The kinds of difference, in the order in which they are checked. */
export type Cause = "header" | "operations" | "initial_state" | "inputs" | "state";

/**
 * What a comparison found: the JSON of `fmath diff --json`, whose main parts are typed here.
 * Every list of values has one item for each device, in order.
 */
export interface Diff {
  /** Whether everything that could be compared is equal. */
  same: boolean;
  cause: Cause | null;
  /** The finding, in a sentence. */
  verdict: string;
  /** What to do or record next. */
  advice: string | null;
  /** Partial overlap, planted faults, cut-off files. */
  notes: string[];
  devices: { label: string; file: string; first_tick: number; last_tick: number; warnings: string[] }[];
  /** The ticks that were compared. */
  overlap: { first: number; last: number; ticks: number } | null;
  /** Header values that differ. */
  headers: { name: string; values: string[] }[];
  /** Every operation of the device reports. */
  operations: { name: string; same: boolean; hashes: (string | null)[] }[];
  divergence: Divergence | null;
  /** How many differences were left out for lack of room. */
  left_out: number;
  /** The whole finding, as `fmath diff` prints it. */
  text: string;
  /** Opens the finding in the dashboard. Present if it was asked for. */
  link?: string;
}

/** The first tick at which inputs or states differ. */
export interface Divergence {
  cause: Cause;
  tick: number;
  /** The last tick that was compared before it. */
  last_agreed: number | null;
  /** The devices, by index, in groups that agree. The first group is the reference. */
  groups: number[][];
  /** The devices outside the reference group, if that is larger than any other. */
  odd_ones: number[];
  hashes: (string | null)[];
  /** The players whose inputs differ. */
  inputs: { player: number; values: (number[] | null)[] }[];
  /** The tick of `fields`: the first at which two differing states were recorded. */
  fields_tick: number | null;
  fields: FieldDifference[];
}

/** One raw integer of one entity. */
export interface FieldDifference {
  kind: string;
  id: number;
  /** Such as `position.x`, or `(exists)` for an entity that only some devices have. */
  field: string;
  type: string;
  /** The device from which differences are measured. */
  reference: number;
  values: ({ raw: number; decimal: string; difference: number } | null)[];
}

/** A trace or a device report, plain or gzipped. */
export interface DiffFile<Data = string | Uint8Array> {
  /** For messages. */
  name: string;
  data: Data;
}

/** A file that arrives in pieces, such as a Node stream, `Blob.stream()` or `Recorder.lines()`. */
export type DiffStream = DiffFile<AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>>;

export interface DiffOptions {
  /** Asks for `link`: `true` for the address that `npm start` serves, or the dashboard's own address. */
  link?: boolean | string;
}
