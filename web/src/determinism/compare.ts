import type { ArenaMismatch } from "../diff/Mismatches.tsx";
import { thisBrowser } from "../engine/browser.ts";
import type { NamedBlob } from "../engine/files.ts";
import { analysis } from "../engine/index.ts";
import type { Device, Finding, Omission, Span } from "../engine/model.ts";
import { BUNDLED } from "../files/bundled.ts";
import type { Upload } from "../files/uploads.ts";
import type { JobControl } from "../lib/jobs.ts";
import { href } from "../lib/router.ts";
import { absolute } from "../lib/share.ts";

export type Origin = "golden" | "browser" | "bundled" | Upload;

export interface Compared extends Finding {
  /** One for each device. */
  origins: Origin[];
  /** One for each tick at which some device first leaves the others. */
  arenas: ArenaMismatch[];
}

export const partingOf = ({ lane }: Device): Span | undefined => lane.find(({ agreement }) => agreement === "differs" || agreement === "mixed");

/** Compares golden, this browser's report if there is one, the uploaded reports and the bundled ones. */
export async function compare(own: string | undefined, reports: Upload[], omitted: Omission[], control: JobControl): Promise<Compared> {
  const listed: { origin: Origin; file: NamedBlob }[] = [];
  if (own) listed.push({ origin: "browser", file: { name: thisBrowser.runtime, blob: new Blob([own]) } });
  for (const upload of reports) listed.push({ origin: upload, file: upload });
  for (const file of await Promise.all(BUNDLED.map(({ load }) => load()))) listed.push({ origin: "bundled", file });
  const withGolden = (sources: NamedBlob[]) => analysis.run("compareReports", { sources, omitted, base: absolute("") }, control);
  const finding = await withGolden(listed.map(({ file }) => file));

  // A diff explains only its first divergence, so each later one needs a diff without the devices that left before it.
  const partings = finding.diff.devices.slice(1).map((device) => partingOf(device)?.first ?? Infinity);
  const arenas: ArenaMismatch[] = [];
  for (const tick of [...new Set(partings)].filter(Number.isFinite).toSorted((a, b) => a - b)) {
    const staying = listed.filter((_, index) => partings[index]! >= tick);
    const { diff } = staying.length === listed.length ? finding : await withGolden(staying.map(({ file }) => file));
    const leaving = listed.flatMap(({ origin }, index) => (partings[index] === tick && typeof origin !== "string" ? [origin.id] : []));
    if (diff.divergence?.tick === tick) arenas.push({ diff, at: diff.divergence, replay: href("replay", { set: "none", with: leaving.join(","), tick }) });
  }
  return { ...finding, origins: ["golden", ...listed.map(({ origin }) => origin)], arenas };
}
