// The worker's half of `jobs.ts`.

/** Tells the page how much is done, from 0 to 1. Cheap enough to call often. */
export type ReportProgress = (fraction: number, label?: string) => void;

export type Tasks = Record<string, (input: never, progress: ReportProgress) => unknown>;

export interface Request {
  id: number;
  name: string;
  input: unknown;
}

export type Reply =
  | { id: number; kind: "progress"; fraction: number; label: string }
  | { id: number; kind: "done"; value: unknown }
  | { id: number; kind: "failed"; message: string }
  /** The worker can do no more work, so the page must start another. */
  | { id: number; kind: "broken"; message: string };

const PROGRESS_INTERVAL_MS = 50;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The compiled wasm that the page sends to a worker, if its `Jobs` were given one. */
export const moduleFromPage = (): Promise<WebAssembly.Module> =>
  new Promise((resolve) => addEventListener("message", ({ data }) => data instanceof WebAssembly.Module && resolve(data)));

/** Answers the page's requests, once `ready` (such as loading the wasm) has settled. */
export function serve(tasks: Tasks, ready?: Promise<unknown>): void {
  const reply = (message: Reply) => postMessage(message);
  addEventListener("message", async ({ data }: MessageEvent<Request | WebAssembly.Module>) => {
    if (!("id" in data)) return;
    const { id, name, input } = data;
    let reported = -Infinity;
    const progress: ReportProgress = (fraction, label = "") => {
      if (performance.now() - reported < PROGRESS_INTERVAL_MS) return;
      reported = performance.now();
      reply({ id, kind: "progress", fraction, label });
    };
    let isReady = false;
    try {
      await ready;
      isReady = true;
      reply({ id, kind: "done", value: await tasks[name]!(input as never, progress) });
    } catch (error) {
      // A trap leaves the module's memory in any state.
      const isBroken = !isReady || error instanceof WebAssembly.RuntimeError;
      reply({ id, kind: isBroken ? "broken" : "failed", message: messageOf(error) });
    }
  });
}
