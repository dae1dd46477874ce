// Decides which devices get a lane, and compares them.
import { thisBrowser } from "../engine/browser.ts";
import type { LiveRun } from "../engine/files.ts";
import { analysis } from "../engine/index.ts";
import type { Finding, Omission, SceneName } from "../engine/model.ts";
import { BUNDLED, type Bundled } from "../files/bundled.ts";
import { fits, sceneOf, subjectName, subjectOf, subjectOfMany, type Subject } from "../files/subject.ts";
import { isSameDevice, originalOf, type Upload } from "../files/uploads.ts";
import type { JobControl } from "../lib/jobs.ts";
import { absolute } from "../lib/share.ts";
import { DEMO_FAULT, FAULTED_PEER, GOLDEN_SEED, MAX_SESSION_TICKS, SESSION_TICKS, type Settings } from "./settings.ts";

/** The most that one diff takes. */
export const MAX_LANES = 8;

/** The lanes are `live`, then `chosen`, then `bundled`. */
export interface Plan {
  subject: Subject;
  /** The set of uploads that is shown. */
  set: number | undefined;
  /** The game as this browser plays it. */
  live: LiveRun[];
  chosen: Upload[];
  bundled: Bundled[];
  /** The bundled reports of this subject, with a lane or not. */
  offered: Bundled[];
  /** The files that were added for this comparison, and are not in it. */
  omitted: Omission[];
}

export const keyOf = ({ id }: Upload): string => String(id);

export const sessionLength = (scene: SceneName, lastTicks: number[]): number => Math.min(MAX_SESSION_TICKS, Math.max(SESSION_TICKS[scene], ...lastTicks));

/** A report's summary has the arena's length. */
export const lastTickOf = ({ summary }: Upload, subject: Subject): number => (subject.scene && summary.kind === "report" ? SESSION_TICKS.course : summary.last_tick);

const newestSet = (files: Upload[]) => (files.length > 0 ? Math.max(...files.map(({ set }) => set)) : undefined);

/** An address that names no set shows the newest, of its subject if it names one. */
function shownSet({ set, subject, isDemo }: Settings, uploads: Upload[]): number | undefined {
  if (isDemo || set === "none") return undefined;
  const isOfSubject = ({ summary }: Upload) => !subject || subjectName(subjectOf(summary)) === subjectName(subject);
  return set ?? newestSet(uploads.filter(isOfSubject));
}

/** Why a file of the set has no lane, if it has none. */
function reasonToOmit(upload: Upload, members: Upload[], subject: Subject, unticked: string[]): Omission["reason"] | undefined {
  if (!fits(upload.summary, subject)) return "other_game";
  if (unticked.includes(keyOf(upload))) return "unticked";
  return originalOf(upload, members.filter((other) => !unticked.includes(keyOf(other)))) && "copy";
}

/** `unread` are the files that were added but could not be read. */
export function makePlan(settings: Settings, uploads: Upload[], unread: Omission[]): Plan {
  const { isDemo, guests, unticked } = settings;
  const set = shownSet(settings, uploads);
  const members = isDemo ? [] : uploads.filter((upload) => upload.set === set || guests.includes(keyOf(upload)));
  const subject = settings.subject ?? subjectOfMany(members.map(({ summary }) => summary)) ?? { seed: GOLDEN_SEED };
  const chosen: Upload[] = [];
  const omitted = isDemo ? [] : unread.map(({ file, reason }) => ({ file, reason }));
  for (const upload of members) {
    const reason = reasonToOmit(upload, members, subject, unticked);
    if (reason) omitted.push({ file: upload.name, reason });
    else chosen.push(upload);
  }

  // The user's files come first. This browser and the bundled reports take the lanes that are left.
  const { seed } = subject;
  const scene = sceneOf(subject);
  const lastTick = sessionLength(scene, chosen.map((upload) => lastTickOf(upload, subject)));
  const canPlay = chosen.length < MAX_LANES && chosen.every(({ summary }) => summary.first_tick <= MAX_SESSION_TICKS);
  const live: LiveRun[] = [];
  if (seed !== undefined && canPlay) live.push({ name: thisBrowser.runtime, device: thisBrowser.device, fault: undefined, scene, seed, lastTick });
  if (seed !== undefined && isDemo) live.push({ name: "demo", device: `Demo peer ${FAULTED_PEER}`, fault: DEMO_FAULT, scene, seed, lastTick });
  const offered = seed === GOLDEN_SEED ? BUNDLED : [];
  const room = Math.max(0, MAX_LANES - live.length - chosen.length);
  const bundled = offered.filter(({ name }) => !unticked.includes(name)).slice(0, room);
  return { subject, set, live, chosen, bundled, offered, omitted };
}

/** The other devices of the set before a lone file. They may be of its match, but only the user knows. */
export function earlierDevices({ set, chosen, subject }: Plan, uploads: Upload[]): Upload[] {
  const [lone] = chosen;
  if (!lone || set === undefined || uploads.filter((upload) => upload.set === set).length > 1 || chosen.length > 1) return [];
  const earlier = uploads.filter((upload) => upload.set < set && fits(upload.summary, subject));
  const latest = earlier.filter((upload) => upload.set === newestSet(earlier));
  // One machine may also have made them all, under one device name.
  const isOneMachine = latest.every((upload) => isSameDevice(upload, lone));
  const isReplaced = (upload: Upload) => isSameDevice(upload, lone) && (upload.name === lone.name || !isOneMachine);
  return latest.filter((upload) => !isReplaced(upload));
}

export const laneCount = ({ live, chosen, bundled }: Plan): number => live.length + chosen.length + bundled.length;

/** Equal for plans that give the same comparison. */
export const planKey = ({ live, chosen, bundled, omitted }: Plan): string =>
  JSON.stringify([live, chosen.map(keyOf), bundled.map(({ name }) => name), omitted]);

/** Long traces take a while, so the latest finding waits for the user to come back from another view. */
let latest: { key: string; finding: Finding } | undefined;

export async function comparePlan(plan: Plan, control: JobControl): Promise<Finding> {
  const key = planKey(plan);
  if (latest?.key === key) return latest.finding;
  const sources = [...plan.live, ...plan.chosen, ...(await Promise.all(plan.bundled.map(({ load }) => load())))];
  // The arena and the course draw themselves; only other games need their positions gathered.
  const withPositions = plan.subject.seed === undefined;
  const finding = await analysis.run("compareTicks", { sources, withPositions, omitted: plan.omitted, base: absolute("") }, control);
  latest = { key, finding };
  return finding;
}
