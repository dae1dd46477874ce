import { CopyLink, Notes, Verdict } from "../diff/Verdict.tsx";
import type { Finding } from "../engine/model.ts";
import { count, duration, whole } from "../lib/format.ts";
import type { JobHandle, JobState } from "../lib/jobs.ts";
import { Button, JobStatus, Progress, Stats } from "../ui/index.ts";
import { probe, startProbe, type TimedProbe } from "./probe.ts";

/** The one verdict on top of the page. */
export function Outcome({ probed, comparison }: { probed: JobState<TimedProbe>; comparison: JobHandle<Finding> }) {
  if (probed.status === "idle" || probed.status === "running") {
    const { label, fraction } = probed.status === "running" ? probed : { label: "", fraction: 0 };
    return (
      <Verdict tone="accent" icon="bolt" title="Checking this browser" text="fmath, compiled to WebAssembly, is computing every operation here.">
        <Progress label={label || "Loading the core and its corpus"} fraction={fraction} onCancel={() => probe.cancel()} />
      </Verdict>
    );
  }

  const again = <Button icon="restart" onClick={startProbe}>Run again</Button>;
  if (probed.status !== "done") {
    const text = probed.status === "failed" ? `The check could not run: ${probed.message}` : "The check was cancelled. The other devices are compared below.";
    return <Verdict tone={probed.status === "failed" ? "bad" : "warn"} icon="alert" title="This browser is unchecked" text={text} actions={again} />;
  }

  if (comparison.status !== "done") {
    return (
      <Verdict tone="accent" icon="bolt" title="Comparing the devices" text="This browser has made its report.">
        <JobStatus job={comparison} label="Comparing hashes" />
      </Verdict>
    );
  }

  const { diff } = comparison.value;
  const { golden, operations, cases, ticks, milliseconds } = probed.value;
  const mismatch = golden ? "This browser matches golden, but another device does not" : "This browser does not match golden";
  const stats = [
    { label: "Operations", value: whole(operations) },
    { label: "Corpus cases", value: whole(cases) },
    { label: "Arena ticks", value: whole(ticks) },
    { label: "Time taken here", value: duration(milliseconds) },
  ];
  return (
    <Verdict
      tone={diff.same ? "good" : "bad"}
      icon={diff.same ? "check" : "cross"}
      title={diff.same ? "All hashes match" : mismatch}
      text={diff.same ? `This browser and ${count(diff.devices.length - 2, "other device")} give the golden results, bit for bit.` : diff.verdict}
      actions={
        <>
          {!diff.same && <CopyLink finding={comparison.value} />}
          {again}
        </>
      }
    >
      <Stats items={stats} />
      <Notes notes={diff.notes} advice={diff.advice} />
    </Verdict>
  );
}
