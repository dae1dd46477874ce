import { sentence } from "../lib/format.ts";
import type { JobHandle } from "../lib/jobs.ts";
import { LoadError } from "../lib/load.ts";
import { Button, Progress } from "../ui/index.ts";
import { Verdict } from "./Verdict.tsx";

/** What stands in place of the verdict of a comparison that has not given one. `refusal` titles input that cannot be used. */
export function Pending({ job, text, refusal }: { job: JobHandle<unknown>; text: string; refusal: string }) {
  const again = <Button icon="restart" onClick={job.restart}>Try again</Button>;
  if (job.status === "cancelled") return <Verdict tone="neutral" icon="info" title="Not compared" text="You cancelled the comparison." actions={again} />;
  if (job.status === "failed") {
    const canRetry = job.error instanceof LoadError;
    return <Verdict tone="warn" icon="alert" title={canRetry ? "Not compared" : refusal} text={sentence(job.message)} actions={canRetry && again} />;
  }
  const progress = job.status === "running" && <div class="verdict-progress"><Progress label="Comparing" fraction={job.fraction} onCancel={job.cancel} /></div>;
  return <Verdict tone="accent" icon="bolt" title="Comparing the devices" text={text} actions={progress} />;
}
