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

async function* piecesOfStream(file: DiffStream): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of file.data) yield* piecesOf(chunk, "diffStreams");
}

/** Starts to read at once, because an error on a Node stream that nobody reads yet ends the process. */
function open(file: DiffStream) {
  const pieces = piecesOfStream(file);
  let first: ReturnType<typeof pieces.next> | undefined = pieces.next();
  let hasAnswered = false;
  // An error is thrown when the piece is asked for.
  first.catch(() => {}).finally(() => (hasAnswered = true));
  return {
    async next(): Promise<Uint8Array | undefined> {
      const piece = first ?? pieces.next();
      first = undefined;
      return (await piece).value ?? undefined;
    },
    async close(): Promise<void> {
      const closed = pieces.return().catch(() => {});
      // A silent stream closes only when it speaks, which must not hold back another's error.
      if (hasAnswered) await closed;
    },
  };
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
  const sources = Array.isArray(files) ? files.map(open) : [];
  let differ: Differ | undefined;
  try {
    differ = begin(Differ, files, "diffStreams");
    for (let file; (file = differ.wanted()) !== undefined;) differ.feed(file, await sources[file].next());
    return finish(differ, options);
  } finally {
    differ?.free();
    // Closes the streams that an error left unfinished.
    await Promise.all(sources.map((source) => source.close()));
  }
}
