// A device is named once, when its file arrives, so that no view or later file changes the name.
import { thisBrowser } from "../engine/browser.ts";
import { BUNDLED } from "./bundled.ts";
import type { Upload } from "./stored.ts";

type Arrival = Pick<Upload, "name" | "set" | "summary">;

const RESERVED = ["golden", thisBrowser.device, ...BUNDLED.map(({ device }) => device)];

/**
 * The device's own name if that tells it apart, or else its file's, or else a number. `named` have their labels,
 * and `unnamed` arrive with it.
 */
export function labelOf(file: Arrival, named: Upload[], unnamed: Arrival[]): string {
  // Reports all meet in the Determinism view, where a copy is the same device.
  const original = named.find(({ summary }) => summary.kind === "report" && summary.digest === file.summary.digest);
  if (original) return original.label;
  const meets = (other: Arrival) => other.summary.digest !== file.summary.digest && (other.set === file.set || [other, file].every(({ summary }) => summary.kind === "report"));
  const taken = new Set([...RESERVED, ...named.filter(meets).map(({ label }) => label)]);
  const others = [...named, ...unnamed].filter(meets);
  const device = file.summary.device.trim();
  const twins = others.filter(({ summary }) => summary.device.trim() === device);

  if (device && twins.length === 0 && !taken.has(device)) return device;
  if (others.every(({ name }) => name !== file.name) && !taken.has(file.name)) return file.name;
  const base = device || file.name;
  let number = taken.has(base) ? 2 : 1;
  while (taken.has(`${base} #${number}`)) number++;
  return `${base} #${number}`;
}
