import { Jobs } from "../lib/jobs.ts";
import type { EngineTasks } from "./worker.ts";

const engine = () => new Jobs<EngineTasks>(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

/** Reads and compares files, and runs the probe. */
export const analysis = engine();

/** Holds the rollback session. It has its own worker, so that a long comparison never holds up a frame. */
export const simulation = engine();
