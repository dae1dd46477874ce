import { useJob, type JobControl } from "../lib/jobs.ts";
import { useRoute } from "../lib/router.ts";
import { CopyButton, JobStatus, Page } from "../ui/index.ts";
import { Explorer } from "./Explorer.tsx";
import { Inspector } from "./Inspector.tsx";
import { plotsModule } from "./jobs.ts";
import { Survey } from "./Survey.tsx";
import { catalogue, load, type Catalogue } from "./wasm.ts";
import { WorldFit } from "./WorldFit.tsx";
import "./precision.css";

async function prepare({ signal }: JobControl): Promise<Catalogue> {
  // A canvas does not draw its text again when a font arrives.
  await Promise.all([plotsModule(signal).then(load), document.fonts.ready]);
  return catalogue();
}

export default function Precision() {
  const units = useRoute().params.get("units") === "real" ? "real" : "raw";
  const loading = useJob(prepare, []);
  return (
    <Page
      title="Precision"
      note="How far each result is from the true one, and how f32 compares. Measured live, in this browser."
      actions={<CopyButton text={() => location.href}>Copy link</CopyButton>}
    >
      <JobStatus job={loading} label="Loading" />
      {loading.status === "done" && (
        <>
          <Explorer catalogue={loading.value} units={units} />
          <WorldFit />
          <Inspector />
          <Survey catalogue={loading.value} units={units} />
        </>
      )}
    </Page>
  );
}
