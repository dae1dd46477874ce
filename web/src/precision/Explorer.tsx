// One function's error over a range. The URL holds the function, the range and the pinned input.
import { useEffect, useState } from "preact/hooks";
import { useJob } from "../lib/jobs.ts";
import { intParam, setParams, useRoute, type Params } from "../lib/router.ts";
import { Badge, Button, JobStatus, Segmented } from "../ui/index.ts";
import { Chart } from "./Chart.tsx";
import { errorText, realText } from "./format.ts";
import { plotJobs, useLatest } from "./jobs.ts";
import { saveCsv, savePng, type Look } from "./picture.ts";
import { EVERY_INPUT, RangeBar } from "./RangeBar.tsx";
import { Readout } from "./Readout.tsx";
import { around, CLOSE_UP, contains, count, middle } from "./span.ts";
import { Summary, verdict } from "./Summary.tsx";
import { detail, figure, type Catalogue, type Span, type Units } from "./wasm.ts";

const VIEWS = [{ value: "compare", label: "Against f32" }, { value: "signed", label: "Signed error" }] as const;
const UNITS = [{ value: "raw", label: "Raw" }, { value: "real", label: "Real" }] as const;

/** The parameters that show the whole of a function. */
export const wholeOf = (name: string): Params => ({ fn: name, from: null, to: null, at: null, samples: null });

export function Explorer({ catalogue, units }: { catalogue: Catalogue; units: Units }) {
  const { specs, margins, defaultSamples } = catalogue;
  const { params } = useRoute();
  const specOf = (name: string | null) => specs.find((spec) => spec.name === name) ?? specs[0];
  const spec = specOf(params.get("fn"));
  const { domain } = spec;
  const from = intParam(params, "from", domain.from, domain.from, domain.to);
  const span = { from, to: intParam(params, "to", domain.to, from, domain.to) };
  const samples = intParam(params, "samples", defaultSamples, 4096, EVERY_INPUT);
  const at = intParam(params, "at", NaN, domain.from, domain.to);
  const pinned = contains(span, at) ? at : undefined;
  const look: Look = { view: params.get("view") === "signed" ? "signed" : "compare", units };

  const [columns, setColumns] = useState(0);
  const request = { function: spec.name, span, samples, columns };
  // A long run is worth more than a column for each pixel, so a new width does not restart it.
  const isLong = Math.min(samples, count(span)) > defaultSamples;
  const job = useJob(
    columns > 0 ? (control) => plotJobs.run("measure", request, control) : undefined,
    [spec, span.from, span.to, samples, isLong ? columns > 0 : columns],
  );
  const measured = useLatest(job);
  const measurement = measured?.measurement;
  const shownSpec = measurement ? specOf(measurement.request.function) : spec;
  const isCurrent = job.status === "done";

  const [pointed, setPointed] = useState<number>();
  useEffect(() => setPointed(undefined), [spec]);
  const worst = measured?.fmath?.worstInput;
  const candidates = [["At the cursor", pointed], ["Pinned input", pinned], ["Worst input", worst]] as const;
  const shownSpan = measurement?.request.span ?? span;
  const [title = "Middle input", cursor = middle(shownSpan)] =
    candidates.find(([, input]) => input !== undefined && contains(shownSpan, input)) ?? [];
  const errors = detail(shownSpec.name, cursor).components.map(({ error }) =>
    error === undefined ? "infinite" : errorText(error, shownSpec.output, units),
  );

  const show = (next: Span, more: Params = {}) =>
    setParams({ ...(count(next) === count(domain) ? { from: null, to: null } : next), ...more });
  const closeUp = (input: number) => show(around(domain, input, CLOSE_UP), { at: input });

  return (
    <section class="card precision-explorer" aria-label="Error plot" aria-busy={!isCurrent}>
      <div class="precision-tabs" role="group" aria-label="Function">
        {specs.map(({ name }) => (
          <button type="button" key={name} aria-pressed={name === spec.name} onClick={() => setParams(wholeOf(name))}>
            {name}
          </button>
        ))}
      </div>
      <div class="heading">
        <div>
          <h2>{measured ? verdict(measured, shownSpec) : `Measuring ${spec.name}`}</h2>
          <p class="precision-coverage">
            {measured && <Badge tone={measured.isExhaustive ? "good" : "neutral"}>{measured.coverage}</Badge>}
            <span>
              The result’s type is {shownSpec.output.typeName}, where 1 raw is {figure(shownSpec.output.step)}{shownSpec.output.suffix}.
            </span>
          </p>
        </div>
        <div class="row">
          <Segmented label="Plot" value={look.view} options={VIEWS} onChange={(view) => setParams({ view: view === "signed" ? view : null })} />
          <Segmented label="Units" value={units} options={UNITS} onChange={(next) => setParams({ units: next === "real" ? next : null })} />
        </div>
      </div>

      <div class="precision-body">
        <div class="precision-plot">
          <ul class="precision-key" aria-label="Key">
            <li class="precision-fmath">fmath</li>
            {look.view === "compare" && <li class="precision-float">f32</li>}
            <li>half a step</li>
          </ul>
          <Chart
            {...{ measurement, look, margins, domain, span }}
            cursor={measured && cursor}
            cursorText={`${realText(cursor, shownSpec.input)}${shownSpec.input.suffix}, error ${errors.join(", ")}`}
            onColumns={setColumns}
            onPoint={setPointed}
            onPin={(input) => setParams({ at: input })}
            onSpan={show}
          >
            {!isCurrent && job.status !== "idle" && (
              <div class="precision-status">
                <JobStatus job={job} label={`Measuring ${spec.name}`} />
              </div>
            )}
          </Chart>
          <RangeBar
            {...{ spec, span, samples, defaultSamples }}
            centre={pinned ?? middle(span)}
            onSpan={show}
            onSamples={(next) => setParams({ samples: next === defaultSamples ? null : next })}
          />
        </div>
        <div class="precision-side">
          <Readout
            {...{ title, units }}
            spec={shownSpec}
            input={cursor}
            action={title === "Pinned input" && <Button variant="quiet" icon="cross" aria-label="Unpin" onClick={() => setParams({ at: null })} />}
          />
          <div class="precision-jumps">
            <Button icon="target" disabled={shownSpec !== spec || worst === undefined} onClick={() => closeUp(worst!)}>Jump to worst</Button>
            <Button icon="search" disabled={pinned === undefined} onClick={() => closeUp(pinned!)}>Zoom to pin</Button>
          </div>
        </div>
      </div>

      <Summary measured={measured} spec={shownSpec} units={units} />
      <div class="precision-footer">
        <p id="precision-keys">
          Each pixel shows its worst error. f32 is not charged for rounding its input, so inputs that round alike share one error.
          <br />
          Drag to zoom; click or tap to pin an input.{" "}
          <span class="precision-shortcuts">
            <kbd>←</kbd> <kbd>→</kbd> move, with <kbd>Shift</kbd> pan, <kbd>+</kbd> <kbd>-</kbd> <kbd>0</kbd> zoom, <kbd>Enter</kbd> pins.
          </span>
        </p>
        <div class="row">
          <Button icon="download" disabled={!measurement} onClick={() => savePng(measurement!, look)}>PNG</Button>
          <Button icon="download" disabled={!measurement} onClick={() => saveCsv(measurement!, units)}>CSV</Button>
        </div>
      </div>
    </section>
  );
}
