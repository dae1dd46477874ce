import type { ComponentChildren } from "preact";
import { useJob } from "../lib/jobs.ts";
import { Button, Notice } from "../ui/index.ts";

/** Shows `children` once `load` has given their content. Give it a `key` if `load` can change. */
export function Loaded<T>({ load, children }: { load(): Promise<T>; children(value: T): ComponentChildren }) {
  const job = useJob(load, []);
  if (job.status === "done") return <>{children(job.value)}</>;
  if (job.status !== "failed") return <p class="docs-loading muted" role="status">Loading…</p>;
  return (
    <Notice tone="bad" action={<Button onClick={() => location.reload()}>Reload</Button>}>
      This page did not load: {job.message}
    </Notice>
  );
}
