import type { Range } from "../diff/Lane.tsx";
import type { Diff, Span } from "../engine/model.ts";
import type { Plan } from "./plan.ts";
import { SESSION_TICKS } from "./settings.ts";

export interface DeviceLane {
  label: string;
  /** Where its ticks come from. */
  origin: string;
  range: Range;
  spans: Span[];
}

/** A lane for each planned device. Until they have been compared, each has only its extent. */
export function plannedLanes({ live, chosen }: Plan, diff: Diff | undefined): DeviceLane[] {
  const planned = [
    ...live.map(({ device, fault, lastTick }) => ({ label: device, origin: fault ? "planted fault" : "this browser", first: 0, last: lastTick })),
    ...chosen.map(({ name, upload }) => ({
      label: upload?.summary.device || name,
      origin: upload ? name : "bundled",
      first: upload?.summary.first_tick ?? 0,
      last: upload?.summary.last_tick ?? SESSION_TICKS,
    })),
  ];
  return planned.map(({ label, origin, first, last }, index) => {
    const device = diff?.devices[index];
    return { label: device?.label ?? label, origin, range: { first, last }, spans: device?.lane ?? [{ first, last, agreement: "alone" }] };
  });
}

export function linkedLanes(diff: Diff | undefined): DeviceLane[] {
  return (diff?.devices ?? []).map(({ label, file, first_tick, last_tick, lane }) => ({
    label,
    origin: file,
    range: { first: first_tick, last: last_tick },
    spans: lane,
  }));
}

export function cover(ranges: Range[]): Range {
  if (ranges.length === 0) return { first: 0, last: 0 };
  return { first: Math.min(...ranges.map(({ first }) => first)), last: Math.max(...ranges.map(({ last }) => last)) };
}
