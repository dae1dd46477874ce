// The page's side of the sandbox.
import frameUrl from "virtual:docs/sandbox";
import { MAX_ALL_TEXT, MAX_CODE, MAX_SECONDS } from "./limits.ts";
import { type Message, readMessage, textLength } from "./protocol.ts";

export type Ending = "finished" | "failed" | "timed-out" | "flooded" | "stopped";

export interface Run {
  messages: Message[];
  ending: Ending;
}

const LOAD_SECONDS = 30;

let frame: { element: HTMLIFrameElement; loaded: Promise<unknown> } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function openFrame() {
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.hidden = true;
  element.title = "Sandbox for examples";
  element.src = frameUrl;
  const loaded = new Promise((resolve) => element.addEventListener("load", resolve));
  document.body.append(element);
  return { element, loaded };
}

const failure = (text: string): Message => ({ type: "error", text });

function runNow(code: string, signal: AbortSignal): Promise<Run> | Run {
  if (signal.aborted) return { messages: [], ending: "stopped" };
  if (code.length > MAX_CODE) {
    return { messages: [failure(`An example may have ${MAX_CODE.toLocaleString("en")} characters at most.`)], ending: "failed" };
  }
  return new Promise((resolve) => {
    const { element, loaded } = (frame ??= openFrame());
    const { port1: port, port2 } = new MessageChannel();
    const messages: Message[] = [];
    let text = 0;
    let state: "loading" | "running" | "over" = "loading";

    function end(ending: Ending, error?: string) {
      if (error) messages.push(failure(error));
      // Code that ran out of memory takes its frame with it, and to us that looks like a loop.
      const mayBeDead = state === "loading" || ending === "timed-out" || ending === "stopped";
      state = "over";
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
      port.close();
      element.contentWindow?.postMessage(null, "*");
      if (mayBeDead) {
        element.remove();
        frame = undefined;
      }
      resolve({ messages, ending });
    }

    const stop = () => end("stopped");
    signal.addEventListener("abort", stop);
    let timer = setTimeout(() => end("failed", "The sandbox did not load. Reload the page."), LOAD_SECONDS * 1000);

    port.onmessage = ({ data }: MessageEvent<string>) => {
      const message = readMessage(data);
      if (!message) return end("failed", "The example gave output that cannot be shown.");
      if (message.type === "finished" || message.type === "flooded") return end(message.type);
      text += textLength(message);
      if (text > MAX_ALL_TEXT) return end("flooded");
      if (message.type !== "started") messages.push(message);
      if (message.type === "error") return end("failed");
      // Only once, or the code could wind its own clock back.
      if (state === "loading") {
        state = "running";
        clearTimeout(timer);
        timer = setTimeout(() => end("timed-out"), MAX_SECONDS * 1000);
      }
    };
    // The frame's origin is opaque, so it cannot be named.
    void loaded.then(() => state === "loading" && element.contentWindow?.postMessage(code, "*", [port2]));
  });
}

/** Runs TypeScript in a fresh worker inside the sandbox, after the runs that were asked for earlier. */
export function run(code: string, signal: AbortSignal): Promise<Run> {
  const result = queue.then(() => runNow(code, signal));
  queue = result;
  return result;
}
