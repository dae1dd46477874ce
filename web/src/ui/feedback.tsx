import type { ComponentChildren } from "preact";
import type { JobHandle } from "../lib/jobs.ts";
import { Button } from "./controls.tsx";

export type Tone = "neutral" | "good" | "bad" | "warn" | "accent";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge tone-${tone}`}>{children}</span>;
}

export function Notice({ tone = "neutral", action, children }: { tone?: Tone; action?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class={`notice tone-${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <div>{children}</div>
      {action}
    </div>
  );
}

export function Progress({ label, fraction, onCancel }: { label: string; fraction: number; onCancel?: () => void }) {
  return (
    <div class="progress">
      <span>{label}</span>
      <span class="muted">{Math.floor(fraction * 100)}%</span>
      <progress aria-label={label} value={fraction} />
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}

/** A job's progress, failure or cancellation; nothing once it is done. */
export function JobStatus({ job, label }: { job: JobHandle<unknown>; label: string }) {
  const again = <Button icon="restart" onClick={job.restart}>Run again</Button>;
  switch (job.status) {
    case "running":
      return <Progress label={job.label || label} fraction={job.fraction} onCancel={job.cancel} />;
    case "failed":
      return <Notice tone="bad" action={again}>{job.message}</Notice>;
    case "cancelled":
      return <Notice action={again}>Cancelled.</Notice>;
    default:
      return null;
  }
}
