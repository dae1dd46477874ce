import { Intake } from "../files/Intake.tsx";
import { RemoveButton } from "../files/RemoveButton.tsx";
import { subjectName, subjectOf } from "../files/subject.ts";
import type { Upload } from "../files/uploads.ts";
import { whole } from "../lib/format.ts";
import { href, setParams } from "../lib/router.ts";
import { Badge, Card } from "../ui/index.ts";
import { MAX_LANES, type Candidate, type Plan } from "./plan.ts";

interface FilesProps {
  uploads: Upload[];
  /** `undefined` while a link is shown, which uses no files. */
  plan: Plan | undefined;
  unticked: string[];
  onAdded(added: Upload[]): void;
}

function describe({ summary }: Upload): string {
  const ticks = `ticks ${whole(summary.first_tick)} to ${whole(summary.last_tick)}`;
  return [summary.kind === "trace" ? "Trace" : "Report", summary.device, subjectName(subjectOf(summary)), ticks].filter(Boolean).join(" · ");
}

function CandidateRow({ file, hasLane, unticked }: { file: Candidate; hasLane: boolean; unticked: string[] }) {
  const isTicked = !unticked.includes(file.key);
  const toggle = () => setParams({ off: (isTicked ? [...unticked, file.key] : unticked.filter((key) => key !== file.key)).join(",") });
  return (
    <li>
      <label class="file-name">
        <input type="checkbox" checked={isTicked} onChange={toggle} />
        <strong>{file.name}</strong>
        <span class="muted">{file.upload ? describe(file.upload) : "Report · bundled with this site"}</span>
      </label>
      {isTicked && !hasLane && <Badge tone="warn">Left out: {MAX_LANES} lanes at most</Badge>}
      {file.upload && <RemoveButton upload={file.upload} />}
    </li>
  );
}

export function Files({ uploads, plan, unticked, onAdded }: FilesProps) {
  const others = uploads.filter((upload) => !plan?.candidates.some((file) => file.upload === upload)).reverse();
  const note = (
    <>
      <a href={href("docs/traces")}>Record a trace</a> in your own game, or try <code>fmath simulate --out arena.jsonl</code>.
    </>
  );
  return (
    <Card title="Traces and reports" note={note} flush>
      <ul class="files">
        {plan?.candidates.map((file) => <CandidateRow key={file.key} file={file} hasLane={plan.chosen.includes(file)} unticked={unticked} />)}
        {others.map((upload) => (
          <li key={upload.id}>
            <div class="file-name">
              <strong>{upload.name}</strong>
              <span class="muted">{describe(upload)}</span>
            </div>
            <a class="button" href={href("replay", subjectOf(upload.summary))} aria-label={`Show ${upload.name}`}>Show</a>
            <RemoveButton upload={upload} />
          </li>
        ))}
      </ul>
      <Intake what="traces or reports" onAdded={onAdded} />
    </Card>
  );
}
