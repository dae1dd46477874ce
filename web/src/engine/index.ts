import { Jobs } from "../lib/jobs.ts";
import type { EngineTasks } from "./worker.ts";

const engine = () => new Jobs<EngineTasks>(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

/** Reads and compares files, and runs the probe. */
export const analysis = engine();

/** Holds the rollback session and runs the benchmark, so that a long comparison holds up neither. */
export const simulation = engine();
