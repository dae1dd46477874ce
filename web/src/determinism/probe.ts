import { thisBrowser } from "../engine/browser.ts";
import { analysis } from "../engine/index.ts";
import type { Probed } from "../engine/model.ts";
import { Job } from "../lib/jobs.ts";

export type TimedProbe = Probed & { milliseconds: number };

/** This browser's report. It is computed once a visit and never stored, since the browser may have changed. */
export const probe = new Job<TimedProbe>();

export function startProbe(): void {
  probe.start((control) => analysis.run("probe", thisBrowser, control));
}
