import { useEffect } from "preact/hooks";
import { Mismatches } from "../diff/Mismatches.tsx";
import { thisBrowser } from "../engine/browser.ts";
import type { NamedBlob } from "../engine/files.ts";
import { analysis } from "../engine/index.ts";
import type { Finding } from "../engine/model.ts";
import { BUNDLED, fetchBundled } from "../files/bundled.ts";
import { uploads, type Upload } from "../files/uploads.ts";
import { useJob, type JobControl } from "../lib/jobs.ts";
import { href } from "../lib/router.ts";
import { absolute, download } from "../lib/share.ts";
import { useStore } from "../lib/store.ts";
import { Button, Icon, Page } from "../ui/index.ts";
import { Benchmark } from "./Benchmark.tsx";
import { Devices, type Origin } from "./Devices.tsx";
import { Operations } from "./Operations.tsx";
import { Outcome } from "./Outcome.tsx";
import { probe, startProbe } from "./probe.ts";
import "./determinism.css";

async function compare(own: string | undefined, reports: Upload[], control: JobControl): Promise<Finding & { origins: Origin[] }> {
  const listed: { origin: Origin; file: NamedBlob }[] = [];
  if (own) listed.push({ origin: "browser", file: { name: thisBrowser.runtime, blob: new Blob([own]) } });
  for (const upload of reports) listed.push({ origin: upload, file: upload });
  for (const file of await Promise.all(BUNDLED.map(fetchBundled))) listed.push({ origin: "bundled", file });
  const finding = await analysis.run("compareReports", { files: listed.map(({ file }) => file), base: absolute("") }, control);
  return { ...finding, origins: ["golden", ...listed.map(({ origin }) => origin)] };
}

export default function Determinism() {
  const probed = useStore(probe);
  const files = useStore(uploads);
  useEffect(() => {
    if (probe.value.status === "idle") startProbe();
  }, []);

  const own = probed.status === "done" ? probed.value.json : undefined;
  const isReady = files !== undefined && probed.status !== "idle" && probed.status !== "running";
  const reports = files?.filter(({ summary }) => summary.kind === "report") ?? [];
  const comparison = useJob(isReady ? (control) => compare(own, reports, control) : undefined, [isReady, own, files]);
  const found = comparison.status === "done" ? comparison.value : undefined;

  const fileName = `fmath-report-${thisBrowser.device.toLowerCase().replaceAll(/\W+/g, "-")}.json`;
  const replay = href("replay", { tick: found?.diff.divergence?.tick });
  return (
    <Page
      title="Determinism"
      note="Does this device compute the same bits as every other? It runs the whole corpus and a 10,000-tick game to find out."
      actions={
        <Button icon="download" disabled={!own} onClick={() => own && download(fileName, own)}>
          Download this browser's report
        </Button>
      }
    >
      <Outcome probed={probed} comparison={comparison} />
      <Devices diff={found?.diff} origins={found?.origins ?? []} files={files ?? []} failed={comparison.status === "failed"} />
      {found && (
        <Mismatches
          diff={found.diff}
          arenaAction={
            <a class="button" href={replay}>
              See this tick in the replay <Icon name="arrow" />
            </a>
          }
        />
      )}
      {found && <Operations diff={found.diff} origins={found.origins} />}
      {isReady && <Benchmark />}
    </Page>
  );
}
