// The only way out of the worker. An example shares this realm and can replace any built-in, so the
// limits rest on nothing but a function bound beforehand and the length of a primitive string.
import { MAX_MESSAGES, MAX_OUTPUT, MAX_TEXT } from "../limits.ts";
import type { Message } from "../protocol.ts";

let post: ((json: string) => void) | undefined;
let messages = 0;
let characters = 0;

export function connect(port: MessagePort): void {
  post = port.postMessage.bind(port);
}

const clipped = (_: string, value: unknown) =>
  typeof value === "string" && value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT - 1)}…` : value;

export function send(message: Message): void {
  if (!post) return;
  const json: unknown = JSON.stringify(message, clipped);
  if (typeof json === "string" && ++messages <= MAX_MESSAGES && (characters += json.length) <= MAX_OUTPUT) {
    post?.(json);
  } else {
    post?.('{"type":"flooded"}');
    post = undefined;
  }
}
