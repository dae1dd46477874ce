// Events are delivered once the call has finished, so a handler may throw, or use the library.
import { refuse } from "../check.js";
import { result, wasm } from "./module.js";

/** In the order of the core's `Kind::ALL`. */
const KINDS = [
  "overflow",
  "divisionByZero",
  "outOfDomain",
  "zeroNormalized",
  "invalidRotation",
  "invalidDirection",
] as const;

/** Something that has a defined result but usually means a bug in the game. */
export type ValidationKind = (typeof KINDS)[number];

/** What happened, and at which call in the game's code. */
export interface ValidationEvent {
  kind: ValidationKind;
  /** Such as `fixed.div`. */
  operation: string;
  /** The caller's line of the stack trace, with its file and line, in the engine's own format. */
  location: string;
}

const counters = KINDS.map(() => 0);
let handler: ((event: ValidationEvent) => void) | undefined;

/** The second frame of an error made in a watched function. */
function callerOf(error: Error): string {
  const frames = error.stack?.split("\n").filter((line) => /^\s+at |@/.test(line));
  return frames?.[1]?.replace(/^\s+at /, "") ?? "";
}

/** What the running call was refused for, before the core could see it. */
let refused: ValidationKind | undefined;

/** Notes an invalid argument for which the running call is about to throw. */
export function countRefused(kind: ValidationKind): void {
  refused = kind;
}

function deliver(operation: string, location: string) {
  const counts = KINDS.map((kind, i) => (refused ? Number(kind === refused) : result[i] >>> 0));
  refused = undefined;
  counts.forEach((count, i) => (counters[i] += count));
  counts.forEach((count, i) => {
    for (let n = 0; n < count; n++) handler?.({ kind: KINDS[i], operation, location });
  });
}

/** Makes every function of these namespaces report its events. */
export function watch(namespaces: Record<string, object>) {
  for (const [name, namespace] of Object.entries(namespaces)) {
    for (const [key, original] of Object.entries(namespace)) {
      if (typeof original !== "function") continue;
      (namespace as Record<string, unknown>)[key] = (...values: unknown[]) => {
        try {
          return original(...values);
        } finally {
          if (refused || wasm.take_events()) deliver(`${name}.${key}`, handler ? callerOf(new Error()) : "");
        }
      };
    }
  }
}

/**
 * Counts and reports overflow and bad input. It changes no result, and sees events only in the
 * build that the export condition `fmath-validate` selects. `try` and `checked` forms report nothing.
 */
export const validate = {
  /** Whether this is the build that sees events. */
  enabled: VALIDATE,
  /** Sets or removes the function called for each event. */
  setHandler(onEvent: ((event: ValidationEvent) => void) | undefined): void {
    if (onEvent != null && typeof onEvent !== "function") refuse(onEvent, "validate.setHandler", "a function");
    handler = onEvent;
  },
  /** How many events of each kind there were since the last `reset`. */
  counts: (): Record<ValidationKind, number> =>
    Object.fromEntries(KINDS.map((kind, i) => [kind, counters[i]])) as never,
  /** How many events of any kind there were since the last `reset`. */
  total: (): number => counters.reduce((sum, count) => sum + count),
  /** Sets every counter to 0. */
  reset(): void {
    counters.fill(0);
  },
} as const;
