import wasmUrl from "../generated/dashboard/dashboard_bg.wasm?url";
import { Jobs } from "../lib/jobs.ts";
import { wasmModule } from "../lib/load.ts";
import type { EngineTasks } from "./worker.ts";
// Inline, because each cancel starts a new worker, which must not need the network.
import EngineWorker from "./worker.ts?worker&inline";

const module = wasmModule(wasmUrl);
const engine = () => new Jobs<EngineTasks>(() => new EngineWorker(), module);

/** Reads and compares files, and runs the probe. */
export const analysis = engine();

/** Holds the rollback session and runs the benchmark, so that a long comparison holds up neither. */
export const simulation = engine();
