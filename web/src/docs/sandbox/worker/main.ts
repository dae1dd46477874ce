// Runs one example. Even compiling it happens here, where it can be stopped.
import * as math from "fmath-wasm";
import * as trace from "fmath-wasm/trace";
import { transform } from "sucrase";
import type { MessageOf } from "../protocol.ts";
import { confine } from "./confine.ts";
import { connect, send } from "./output.ts";
import * as playground from "./playground.ts";

declare function importScripts(url: string): void;
type Example = (require: (name: string) => unknown, exports: object) => Promise<void>;

const MODULES = new Map<string, unknown>([
  ["fmath-wasm", math],
  ["fmath-wasm/validate", math],
  ["fmath-wasm/trace", trace],
  ["playground", playground],
]);

function findModule(name: string): unknown {
  if (MODULES.has(name)) return MODULES.get(name);
  throw new Error(`cannot import "${name}": an example can use "fmath-wasm", "fmath-wasm/trace" and "playground"`);
}

/** Sucrase keeps every line where it was, so a stack trace gives the line in the editor. */
function lineIn(stack: unknown): number | undefined {
  const line = /example\.ts:(\d+)/.exec(String(stack))?.[1];
  return line === undefined ? undefined : Number(line);
}

function asText(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const plain = (_: string, inner: unknown) => {
    if (typeof inner === "bigint") return `${inner}n`;
    const isCollection = typeof inner === "object" && inner !== null && Symbol.iterator in inner;
    return isCollection ? [...(inner as Iterable<unknown>)] : inner;
  };
  try {
    return JSON.stringify(value, plain, 1).replace(/\n */g, " ");
  } catch {
    return "(an object that contains itself)";
  }
}

/** One for each kind and line, so that an event in a loop is a count and not a flood. */
const events = new Map<string, MessageOf<"event">>();

math.validate.setHandler(({ kind, operation, location }) => {
  const key = `${kind} ${operation} ${location}`;
  if (!events.has(key)) events.set(key, { type: "event", kind, operation, line: lineIn(location), count: 0 });
  events.get(key)!.count++;
});

function finish(...error: [] | [unknown]): void {
  for (const event of events.values()) send(event);
  if (error.length === 0) return send({ type: "finished" });
  const thrown = error[0] as { loc?: { line: number }; stack?: string } | undefined;
  send({ type: "error", text: asText(thrown), line: thrown?.loc?.line ?? lineIn(thrown?.stack) });
}

/** Loads the code as a script, so that the sandbox need not allow `eval`. */
function compile(code: string): Example {
  const script = transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  const wrapped = `self.example = async function (require, exports) {${script}\n};\n//# sourceURL=example.ts`;
  // Should the script escape its function, it still starts with no more than a confined example has.
  const [load, url] = [importScripts.bind(self), URL.createObjectURL(new Blob([wrapped], { type: "text/javascript" }))];
  confine();
  load(url);
  return Reflect.get(self, "example");
}

function onUncaught(event: Event, error: unknown): void {
  event.preventDefault();
  finish(error);
}

addEventListener("error", (event) => onUncaught(event, event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event, event.reason));

addEventListener("message", async ({ data: code, ports }: MessageEvent<string>) => {
  connect(ports[0]!);
  send({ type: "started" });
  try {
    const example = compile(code);
    const log = (...values: unknown[]) => send({ type: "log", text: values.map(asText).join(" ") });
    Object.assign(self, { console: { log, info: log, warn: log, error: log, debug: log, table: log } });
    await example(findModule, {});
    finish();
  } catch (error) {
    finish(error);
  }
});
