// "Is it enough for my game?": the errors in metres at the edge of the reader's world.
import { useState } from "preact/hooks";
import { useJob } from "../lib/jobs.ts";
import { intParam, setParams, useRoute } from "../lib/router.ts";
import { Card, JobStatus, Notice, Segmented } from "../ui/index.ts";
import { grouped, lead } from "./format.ts";
import { tableJobs, useLatest } from "./jobs.ts";
import { metres, type Comparison, type World } from "./wasm.ts";
import "./world.css";

const LARGEST_RADIUS = 32767;
const PRESETS = [50, 500, 2048, 20000].map((value) => ({ value, label: `${grouped(value)} m` }));

function Tile({ name, method, fmath, float }: Comparison) {
  const better = lead(fmath, float);
  const bar = (side: string, label: string, length: number) => (
    <div class={`precision-bar precision-${side}`}>
      <dt>{label}</dt>
      <dd>
        <span style={{ "--share": String(length / Math.max(fmath, float)) }} />
        {metres(length)}
      </dd>
    </div>
  );
  return (
    <div class="precision-tile">
      <h3>{name}</h3>
      <p class="muted">{method}</p>
      <dl>
        {bar("fmath", "fmath", fmath)}
        {bar("float", "f32", float)}
      </dl>
      <p>{better ? `${better.side} is ${better.times} finer` : "About the same"}</p>
    </div>
  );
}

function Verdict({ world }: { world: World }) {
  const worst = Math.max(...world.comparisons.map(({ fmath }) => fmath));
  const longest = Math.floor(world.longestDistance);
  const fits = 2 * world.radius <= longest;
  return (
    <Notice tone={fits ? "good" : "warn"}>
      <strong>
        At {grouped(world.radius)} m from the origin, none of these is off by more than {metres(worst)}
        {fits ? ", and every distance fits." : ", but the world is too wide."}
      </strong>{" "}
      {!fits && <>A difference or a <code>distance</code> saturates beyond {grouped(longest)} m. </>}
      {2 * world.radius > world.longestSquared && (
        <>
          <code>length_squared</code> saturates beyond {Math.floor(world.longestSquared)} m, so compare with <code>is_within_distance</code>.{" "}
        </>
      )}
      f32 stores a position more finely within {world.floatFinerWithin} m of the origin.
    </Notice>
  );
}

export function WorldFit() {
  const radius = intParam(useRoute().params, "radius", 500, 1, LARGEST_RADIUS);
  const [draft, setDraft] = useState<string>();
  const job = useJob((control) => tableJobs.run("world", radius, control), [radius]);
  const world = useLatest(job);

  function commit({ valueAsNumber }: HTMLInputElement) {
    setDraft(undefined);
    if (Number.isFinite(valueAsNumber)) setParams({ radius: Math.min(LARGEST_RADIUS, Math.max(1, Math.ceil(valueAsNumber))) });
  }
  const actions = (
    <>
      <Segmented label="Common radii" value={radius} options={PRESETS} onChange={(value) => setParams({ radius: value })} />
      <label class="precision-radius">
        Radius in m
        <input
          type="number"
          min={1}
          max={LARGEST_RADIUS}
          value={draft ?? radius}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget)}
        />
      </label>
    </>
  );
  const sampled = world ? `, each the worst of ${grouped(world.samples)} sampled inputs` : "";
  return (
    <Card title="Is it enough for my game?" note={`The errors of one operation at the edge of your world${sampled}.`} actions={actions}>
      {(!world || job.status !== "running") && <JobStatus job={job} label="Measuring" />}
      {world && <Verdict world={world} />}
      {world && (
        <div class="precision-tiles" aria-busy={job.status !== "done"}>
          {world.comparisons.map((comparison) => <Tile key={comparison.name} {...comparison} />)}
        </div>
      )}
    </Card>
  );
}
