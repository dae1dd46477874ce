import { notU32, show, span, unsigned } from "../check.js";
import type { SessionHeader } from "../types.js";
import { result, wasm } from "./module.js";

/** The first value in which two session headers differ. */
export interface HeaderMismatch {
  field: keyof SessionHeader;
  ours: number;
  /** Whatever the peer sent. */
  theirs: unknown;
  /** Such as `tick rate differs: ours is 60, theirs is 30`. */
  message: string;
}

const FIELDS = ["formatVersion", "mathFingerprint", "buildId", "tickRate"] as const;

function fromWords(words: ArrayLike<number>, at = 0): SessionHeader {
  return Object.fromEntries(FIELDS.map((field, i) => [field, words[at + i] >>> 0])) as never;
}

/** The header that peers exchange before they start, and that replays and snapshots begin with. */
export const session = {
  /** The version of the number formats and their encoding. */
  FORMAT_VERSION: 2 as number,
  /** The header of this build on this device. `buildId` is the game's own, such as 32 bits of its commit. */
  create(buildId: number, tickRate: number): SessionHeader {
    const own = [buildId, tickRate].map((value) => unsigned(value, "session.create", notU32));
    wasm.session_header();
    return fromWords([result[0], result[1], ...own]);
  },
  /** The first value that differs, or `undefined` if the peer may start. `theirs` can be anything off the network. */
  check(ours: Readonly<SessionHeader>, theirs: unknown): HeaderMismatch | undefined {
    for (const field of FIELDS) {
      const own = unsigned(ours?.[field], "session.check", notU32) >>> 0;
      const other = (theirs as Partial<SessionHeader> | undefined)?.[field];
      if (own === other) continue;
      const name = field.replace(/[A-Z]/, " $&").toLowerCase();
      return { field, ours: own, theirs: other, message: `${name} differs: ours is ${own}, theirs is ${show(other)}` };
    }
    return undefined;
  },
  /** The header that `write` put at `offset`. */
  read(array: Int32Array, offset: number): SessionHeader {
    span(array, offset, 4, "session.read");
    return fromWords(array, offset);
  },
  /** Puts the header in four words, as Rust encodes it, and returns the next offset. */
  write(array: Int32Array, offset: number, header: Readonly<SessionHeader>): number {
    const end = span(array, offset, 4, "session.write");
    array.set(
      FIELDS.map((field) => unsigned(header?.[field], "session.write", notU32)),
      offset,
    );
    return end;
  },
} as const;
