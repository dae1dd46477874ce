import { thisBrowser } from "../engine/browser.ts";
import type { NamedBlob } from "../engine/files.ts";
import { analysis } from "../engine/index.ts";
import type { Device, Diff, Finding, Span } from "../engine/model.ts";
import { BUNDLED } from "../files/bundled.ts";
import type { Upload } from "../files/uploads.ts";
import type { JobControl } from "../lib/jobs.ts";
import { absolute } from "../lib/share.ts";

export type Origin = "golden" | "browser" | "bundled" | Upload;

export interface Compared extends Finding {
  /** One for each device. */
  origins: Origin[];
  /** One for each tick at which some device first leaves the others. */
  arenaDiffs: Diff[];
}

export const partingOf = ({ lane }: Device): Span | undefined => lane.find(({ agreement }) => agreement === "differs" || agreement === "mixed");

/** Compares golden, this browser's report if there is one, the uploaded reports and the bundled ones. */
export async function compare(own: string | undefined, reports: Upload[], control: JobControl): Promise<Compared> {
  const listed: { origin: Origin; file: NamedBlob }[] = [];
  if (own) listed.push({ origin: "browser", file: { name: thisBrowser.runtime, blob: new Blob([own]) } });
  for (const upload of reports) listed.push({ origin: upload, file: upload });
  for (const file of await Promise.all(BUNDLED.map(({ load }) => load()))) listed.push({ origin: "bundled", file });
  const withGolden = (files: NamedBlob[]) => analysis.run("compareReports", { files, base: absolute("") }, control);
  const finding = await withGolden(listed.map(({ file }) => file));

  // A diff explains only its first divergence, so each later one needs a diff without the devices that left before it.
  const partings = finding.diff.devices.slice(1).map((device) => partingOf(device)?.first ?? Infinity);
  const later = [...new Set(partings)].filter((tick) => tick !== Infinity && tick !== finding.diff.divergence?.tick);
  const arenaDiffs = [finding.diff];
  for (const tick of later.toSorted((a, b) => a - b)) {
    const { diff } = await withGolden(listed.filter((_, index) => partings[index]! >= tick).map(({ file }) => file));
    if (diff.divergence?.tick === tick) arenaDiffs.push(diff);
  }
  return { ...finding, origins: ["golden", ...listed.map(({ origin }) => origin)], arenaDiffs };
}
