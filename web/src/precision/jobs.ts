import { useRef } from "preact/hooks";
import { Jobs, type JobState } from "../lib/jobs.ts";
import type { PrecisionTasks } from "./worker.ts";

const spawn = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The plot has a worker of its own, so that it neither waits for the tables nor restarts them. */
export const plotJobs = new Jobs<PrecisionTasks>(spawn);
export const tableJobs = new Jobs<PrecisionTasks>(spawn);

/** The latest result, kept while the next one is on its way so that the page does not jump. */
export function useLatest<R>(job: JobState<R>): R | undefined {
  const latest = useRef<R | undefined>(undefined);
  if (job.status === "done") latest.current = job.value;
  return latest.current;
}
