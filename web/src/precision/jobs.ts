import { useRef } from "preact/hooks";
import { Jobs, type JobState } from "../lib/jobs.ts";
import type { PrecisionTasks } from "./worker.ts";

const spawn = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The plot has a worker of its own, so that it neither waits for the tables nor restarts them. */
export const plotJobs = new Jobs<PrecisionTasks>(spawn);
export const tableJobs = new Jobs<PrecisionTasks>(spawn);

/** Whether a result is on its way. A new job is idle for one render. */
export const isPending = ({ status }: JobState<unknown>): boolean => status === "idle" || status === "running";

/** The job's result, or the one before while it is on its way, so that the page does not jump. */
export function useLatest<R>(job: JobState<R>): R | undefined {
  const latest = useRef<R | undefined>(undefined);
  if (!isPending(job)) latest.current = job.status === "done" ? job.value : undefined;
  return latest.current;
}
