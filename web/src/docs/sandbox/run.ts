// The page's side of the sandbox.
import { liveFrame } from "./host.ts";
import { MAX_ALL_TEXT, MAX_CODE, MAX_SECONDS } from "./limits.ts";
import { type Message, readMessage, textLength } from "./protocol.ts";

export type Ending = "finished" | "failed" | "timed-out" | "flooded" | "stopped";

export interface Run {
  messages: Message[];
  ending: Ending;
}

/** From asking for a run until its worker has started. */
const START_SECONDS = 30;
const NOT_LOADED = "The sandbox did not load. Check the connection, and press Run again.";

let queue: Promise<unknown> = Promise.resolve();

const failure = (text: string): Message => ({ type: "error", text });

function runNow(code: string, signal: AbortSignal): Promise<Run> | Run {
  if (signal.aborted) return { messages: [], ending: "stopped" };
  if (code.length > MAX_CODE) {
    return { messages: [failure(`An example may have ${MAX_CODE.toLocaleString("en")} characters at most.`)], ending: "failed" };
  }
  return new Promise((resolve) => {
    let frame: Window | undefined;
    const { port1: port, port2 } = new MessageChannel();
    const messages: Message[] = [];
    let text = 0;
    let state: "loading" | "running" | "over" = "loading";

    function end(ending: Ending, error?: string) {
      if (error) messages.push(failure(error));
      state = "over";
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
      port.close();
      frame?.postMessage(null, "*");
      resolve({ messages, ending });
    }

    const stop = () => end("stopped");
    signal.addEventListener("abort", stop);
    let timer = setTimeout(() => end("failed", NOT_LOADED), START_SECONDS * 1000);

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
    void liveFrame().then((found) => {
      if (state !== "loading") return;
      frame = found;
      // The frame's origin is opaque, so it cannot be named.
      if (frame) frame.postMessage(code, "*", [port2]);
      else end("failed", NOT_LOADED);
    });
  });
}

/** Runs TypeScript in a fresh worker inside the sandbox, after the runs that were asked for earlier. */
export function run(code: string, signal: AbortSignal): Promise<Run> {
  const result = queue.then(() => runNow(code, signal));
  queue = result;
  return result;
}
