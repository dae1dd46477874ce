import { useRef } from "preact/hooks";
import wasmUrl from "../generated/plots/plots_bg.wasm?url";
import { Jobs, type JobState } from "../lib/jobs.ts";
import { wasmModule } from "../lib/load.ts";
import type { PrecisionTasks } from "./worker.ts";
// Inline, because each cancel starts a new worker, which must not need the network.
import PrecisionWorker from "./worker.ts?worker&inline";

/** Downloaded once, for the page and its workers. */
export const plotsModule = wasmModule(wasmUrl);
const jobs = () => new Jobs<PrecisionTasks>(() => new PrecisionWorker(), plotsModule);

/** The plot has a worker of its own, so that it neither waits for the tables nor restarts them. */
export const plotJobs = jobs();
export const tableJobs = jobs();

/** Whether a result is on its way. A new job is idle for one render. */
export const isPending = ({ status }: JobState<unknown>): boolean => status === "idle" || status === "running";

/** The job's result, or the one before while it is on its way, so that the page does not jump. */
export function useLatest<R>(job: JobState<R>): R | undefined {
  const latest = useRef<R | undefined>(undefined);
  if (!isPending(job)) latest.current = job.status === "done" ? job.value : undefined;
  return latest.current;
}
