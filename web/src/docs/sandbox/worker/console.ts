// The `console` of an example. It words values as Node does, so NaN, -0 and undefined stay what they are.
import { formatWithOptions } from "node-inspect-extracted";
import { send } from "./output.ts";

/** An error's stack would name the sandbox's own files. */
export const asText = (...values: unknown[]): string =>
  formatWithOptions({ depth: 6, breakLength: 50 }, ...values.map((value) => (value instanceof Error ? String(value) : value)));

const log = (...values: unknown[]): void => send({ type: "log", text: asText(...values) });

export const console = {
  ...Object.fromEntries(["log", "info", "warn", "error", "debug", "trace", "dir", "table"].map((name) => [name, log])),
  assert: (holds: unknown, ...values: unknown[]): void => (holds ? undefined : log("Assertion failed", ...values)),
};
