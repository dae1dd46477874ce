export type * from "./model.generated.js";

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
