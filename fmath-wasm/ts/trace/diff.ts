// Drives the Rust diff, which asks for the file that is behind, so that memory stays small.
import { refuse } from "../check.js";
import type { Differ } from "../generated/trace/bindings.js";
import { TextEncoder } from "../utf8.js";
import type { Diff, DiffFile, DiffOptions, DiffStream } from "./model.js";

/** The class of that name in either wasm module. */
type DifferClass = new (files: string[]) => Differ;

/** The wasm memory never shrinks, so large files go in by pieces. */
const PIECE = 1 << 16;

function* piecesOf(data: unknown, where: string): Generator<Uint8Array> {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  if (!ArrayBuffer.isView(bytes)) refuse(data, where, "a file's data as a string or a Uint8Array");
  for (let at = 0; at < bytes.byteLength; at += PIECE) {
    yield new Uint8Array(bytes.buffer, bytes.byteOffset + at, Math.min(PIECE, bytes.byteLength - at));
  }
}

async function* piecesOfStream({ data }: DiffStream): AsyncGenerator<Uint8Array> {
  for await (const chunk of data) yield* piecesOf(chunk, "diffStreams");
}

function begin(Differ: DifferClass, files: readonly DiffFile<unknown>[], where: string): Differ {
  if (!Array.isArray(files)) refuse(files, where, "an array of { name, data }");
  return new Differ(
    files.map((file) => (typeof file?.name === "string" ? file.name : refuse(file, where, "{ name, data }"))),
  );
}

function finish(differ: Differ, { link = false }: DiffOptions = {}): Diff {
  const compared = differ.finish();
  try {
    return JSON.parse(compared.json(link === false ? undefined : compared.link(typeof link === "string" ? link : undefined)));
  } finally {
    compared.free();
  }
}

export function diffWith(Differ: DifferClass, files: readonly DiffFile[], options?: DiffOptions): Diff {
  const differ = begin(Differ, files, "diff");
  try {
    const sources = files.map(({ data }) => piecesOf(data, "diff"));
    for (let file; (file = differ.wanted()) !== undefined;) differ.feed(file, sources[file].next().value);
    return finish(differ, options);
  } finally {
    differ.free();
  }
}

export async function diffStreamsWith(
  Differ: DifferClass,
  files: readonly DiffStream[],
  options?: DiffOptions,
): Promise<Diff> {
  const differ = begin(Differ, files, "diffStreams");
  const sources = files.map(piecesOfStream);
  try {
    for (let file; (file = differ.wanted()) !== undefined;) differ.feed(file, (await sources[file].next()).value);
    return finish(differ, options);
  } finally {
    differ.free();
    // Closes the streams that an error left unfinished.
    await Promise.all(sources.map((source) => source.return(undefined)));
  }
}
