import { Pending } from "../diff/Pending.tsx";
import { CopyLink, LOOKS, Notes, Verdict } from "../diff/Verdict.tsx";
import type { Finding } from "../engine/model.ts";
import type { JobHandle } from "../lib/jobs.ts";
import { Button } from "../ui/index.ts";

interface OutcomeProps {
  comparison: JobHandle<Finding>;
  source: "link" | "demo" | "files";
  onShow(tick: number): void;
}

const BADGES = { link: "From a link", demo: "Demo", files: undefined };

export function Outcome({ comparison, source, onShow }: OutcomeProps) {
  if (comparison.status !== "done") {
    return source === "link"
      ? <Pending job={comparison} text="The link holds the whole finding, so no files are needed." refusal="This link does not open" />
      : <Pending job={comparison} text="Headers first, then inputs and state at every tick." refusal="These cannot be compared" />;
  }

  const { diff } = comparison.value;
  const { divergence, notes, advice } = diff;
  const actions = (
    <>
      <CopyLink finding={comparison.value} />
      {divergence && <Button variant="primary" icon="target" onClick={() => onShow(divergence.tick)}>Go to first divergence</Button>}
    </>
  );
  return (
    <Verdict {...LOOKS[diff.outcome]} title={diff.headline} badge={BADGES[source]} text={diff.verdict} actions={actions}>
      {(notes.length > 0 || advice) && <Notes notes={notes} advice={advice} />}
    </Verdict>
  );
}
