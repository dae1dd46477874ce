import { CopyLink, Notes, Verdict } from "../diff/Verdict.tsx";
import type { Finding } from "../engine/model.ts";
import { subjectName, subjectOf } from "../files/subject.ts";
import type { Upload } from "../files/uploads.ts";
import { count, sentence, whole } from "../lib/format.ts";
import type { JobHandle } from "../lib/jobs.ts";
import { Button, JobStatus } from "../ui/index.ts";

interface OutcomeProps {
  comparison: JobHandle<Finding>;
  source: "link" | "demo" | "files";
  /** `undefined` while the stored files are being listed. */
  lanes: number | undefined;
  /** The uploads that have no lane. */
  leftOut: Upload[];
  onShow(tick: number): void;
}

const BADGES = { link: "From a link", demo: "Demo", files: undefined };

/** Without this, "in sync" would seem to speak for every file that was added. */
function leftOutNotes(leftOut: Upload[]): string[] {
  const names = leftOut.map(({ name, summary }) => `${name} (${subjectName(subjectOf(summary))})`);
  return names.length > 0 ? [`Not in this comparison: ${names.join(", ")}.`] : [];
}

export function Outcome({ comparison, source, lanes, leftOut, onShow }: OutcomeProps) {
  if (comparison.status === "failed") {
    const [title, text] = source === "link" ? ["This link does not open", sentence(comparison.message)] : ["These cannot be compared", comparison.message];
    return <Verdict tone="warn" icon="alert" title={title} text={text} />;
  }
  if (source !== "link" && lanes !== undefined && lanes < 2) {
    const text = `Add ${lanes === 0 ? "two traces of this game" : "another device's trace of the same session"} below.`;
    return (
      <Verdict tone="neutral" icon="info" title="Nothing to compare yet" text={text}>
        {leftOut.length > 0 && <Notes notes={leftOutNotes(leftOut)} advice={null} />}
      </Verdict>
    );
  }
  if (comparison.status !== "done") {
    if (source === "link") return <Verdict tone="accent" icon="link" title="Opening the link" text="It holds the whole finding, so no files are needed." />;
    const status = <div class="verdict-progress"><JobStatus job={comparison} label="Comparing" /></div>;
    const title = comparison.status === "cancelled" ? "Not compared" : "Comparing the devices";
    return <Verdict tone="accent" icon="bolt" title={title} text="Headers first, then inputs and state at every tick." actions={status} />;
  }

  const { diff } = comparison.value;
  const { divergence, overlap, same, devices } = diff;
  const notes = [...diff.notes, ...(same && source === "files" ? leftOutNotes(leftOut) : [])];
  const actions = (
    <>
      <CopyLink finding={comparison.value} />
      {divergence && <Button variant="primary" icon="target" onClick={() => onShow(divergence.tick)}>Go to first divergence</Button>}
    </>
  );
  // The engine's sentence would count operations too, which a trace does not have.
  const agreement = same && overlap && `${count(devices.length, "device")} have the same hashes from tick ${whole(overlap.first)} to ${whole(overlap.last)}.`;
  return (
    <Verdict
      tone={same ? "good" : "bad"}
      icon={same ? "check" : "cross"}
      title={same ? "In sync" : divergence ? `Desync at tick ${whole(divergence.tick)}` : "The devices differ"}
      badge={BADGES[source]}
      text={agreement || diff.verdict}
      actions={actions}
    >
      {(notes.length > 0 || diff.advice) && <Notes notes={notes} advice={diff.advice} />}
    </Verdict>
  );
}
