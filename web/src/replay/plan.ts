// Decides which devices get a lane, and compares them.
import { thisBrowser } from "../engine/browser.ts";
import type { LiveRun } from "../engine/files.ts";
import { analysis } from "../engine/index.ts";
import type { Finding } from "../engine/model.ts";
import { BUNDLED, type Bundled } from "../files/bundled.ts";
import { isSameSubject, subjectOf } from "../files/subject.ts";
import type { Upload } from "../files/uploads.ts";
import type { JobControl } from "../lib/jobs.ts";
import { absolute } from "../lib/share.ts";
import { DEMO_FAULT, FAULTED_PEER, GOLDEN_SEED, MAX_SESSION_TICKS, SESSION_TICKS, type Settings } from "./settings.ts";

/** The most that one diff takes. */
export const MAX_LANES = 8;

export type Candidate = { key: string; name: string } & ({ upload: Upload } | ({ upload?: undefined } & Bundled));

export interface Plan {
  /** The arena as this browser plays it. These come first among the lanes. */
  live: LiveRun[];
  /** Every file of the subject, newest upload first. */
  candidates: Candidate[];
  chosen: Candidate[];
}

export const sessionLength = (lastTicks: number[]): number => Math.min(MAX_SESSION_TICKS, Math.max(SESSION_TICKS, ...lastTicks));

export function makePlan({ subject, isDemo, unticked }: Settings, uploads: Upload[]): Plan {
  const { seed } = subject;
  const own = uploads.filter(({ summary }) => isSameSubject(subjectOf(summary), subject)).reverse();
  const candidates: Candidate[] = [
    ...own.map((upload) => ({ key: String(upload.id), name: upload.name, upload })),
    ...(seed === GOLDEN_SEED ? BUNDLED.map((report) => ({ key: report.name, ...report })) : []),
  ];
  const ticked = candidates.filter(({ key }) => !unticked.includes(key));
  const isOutOfReach = ticked.some(({ upload }) => upload && upload.summary.first_tick > MAX_SESSION_TICKS);

  const runs: Omit<LiveRun, "seed" | "lastTick">[] = [];
  if (seed !== undefined && !isOutOfReach) runs.push({ name: thisBrowser.runtime, device: thisBrowser.device, fault: undefined });
  if (isDemo) runs.push({ name: "demo", device: `Demo peer ${FAULTED_PEER}`, fault: DEMO_FAULT });

  const kept = ticked.slice(0, MAX_LANES - runs.length);
  // Uploads in the order they came, then the bundled reports.
  const chosen = [...kept.filter(({ upload }) => upload).reverse(), ...kept.filter(({ upload }) => !upload)];
  const lastTick = sessionLength(chosen.map(({ upload }) => upload?.summary.last_tick ?? 0));
  return { live: seed === undefined ? [] : runs.map((run) => ({ ...run, seed, lastTick })), candidates, chosen };
}

export const laneCount = ({ live, chosen }: Plan): number => live.length + chosen.length;

/** Equal for plans that give the same comparison. */
export const planKey = ({ live, chosen }: Plan): string => JSON.stringify([live, chosen.map(({ key }) => key)]);

export async function comparePlan({ live, chosen }: Plan, control: JobControl): Promise<Finding> {
  const files = await Promise.all(chosen.map(async (file) => file.upload ?? file.load()));
  return analysis.run("compareTicks", { sources: [...live, ...files], base: absolute("") }, control);
}
