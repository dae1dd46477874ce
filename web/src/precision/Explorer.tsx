// One function's error over a range. The URL holds the function, the range and the pinned input.
import { useEffect, useRef, useState } from "preact/hooks";
import { intParam, setParams, useRoute, type Params } from "../lib/router.ts";
import { Badge, Button, JobStatus, Notice, Segmented } from "../ui/index.ts";
import { Chart } from "./Chart.tsx";
import { errorText, inputText } from "./format.ts";
import { isPending } from "./jobs.ts";
import { saveCsv, savePng, type Look } from "./picture.ts";
import { EVERY_INPUT, RangeBar } from "./RangeBar.tsx";
import { Readout } from "./Readout.tsx";
import { around, CLOSE_UP, contains, count, middle } from "./span.ts";
import { Summary, verdict } from "./Summary.tsx";
import { useMeasurement } from "./useMeasurement.ts";
import { detail, figure, type Catalogue, type Span, type Units } from "./wasm.ts";

const VIEWS = [{ value: "compare", label: "Against f32" }, { value: "signed", label: "Signed error" }] as const;
const UNITS = [{ value: "raw", label: "Raw" }, { value: "real", label: "Real" }] as const;

/** The parameters that show the whole of a function. */
export const wholeOf = (name: string): Params => ({ fn: name, from: null, to: null, at: null, samples: null });

export function Explorer({ catalogue, units }: { catalogue: Catalogue; units: Units }) {
  const { specs, margins, defaultSamples } = catalogue;
  const { params } = useRoute();
  const spec = specs.find(({ name }) => name === params.get("fn")) ?? specs[0]!;
  const { domain } = spec;
  const from = intParam(params, "from", domain.from, domain.from, domain.to);
  const span = { from, to: intParam(params, "to", domain.to, from, domain.to) };
  const samples = intParam(params, "samples", defaultSamples, 4096, EVERY_INPUT);
  const at = intParam(params, "at", NaN, domain.from, domain.to);
  const pinned = contains(span, at) ? at : undefined;
  const used = Object.entries({ fn: spec.name, ...span, samples, at });
  const replaced = used.filter(([key, value]) => params.get(key) && params.get(key) !== String(value)).map(([key]) => key);
  const look: Look = { view: params.get("view") === "signed" ? "signed" : "compare", units };

  const [columns, setColumns] = useState(0);
  const { job, measured, drawn } = useMeasurement({ function: spec.name, span, samples, columns }, defaultSamples);
  const headline = measured ? verdict(measured, spec) : isPending(job) ? `Measuring ${spec.name}` : `${spec.name} was not measured`;
  // The headline keeps its room while measuring, or the plot would jump under the pointer.
  const heading = useRef<HTMLDivElement>(null);
  const room = isPending(job) && !measured ? heading.current?.offsetHeight : undefined;

  const [pointed, setPointed] = useState<number>();
  useEffect(() => setPointed(undefined), [spec]);
  const worst = measured?.fmath?.worstInput;
  const candidates = [["At the cursor", pointed], ["Pinned input", pinned], ["Worst input", worst]] as const;
  const [title = "Middle input", cursor = middle(span)] = candidates.find(([, input]) => input !== undefined && contains(span, input)) ?? [];
  const errors = detail(spec.name, cursor).components.map(({ error }) =>
    error === undefined ? "infinite" : errorText(error, spec.output, units),
  );

  const show = (next: Span, more: Params = {}) =>
    setParams({ ...(count(next) === count(domain) ? { from: null, to: null } : next), ...more });
  const closeUp = (input: number) => show(around(domain, input, CLOSE_UP), { at: input });

  return (
    <section class="card precision-explorer" aria-label="Error plot" aria-busy={isPending(job)}>
      <div class="precision-tabs" role="group" aria-label="Function">
        {specs.map(({ name }) => (
          <button type="button" key={name} aria-pressed={name === spec.name} onClick={() => setParams(wholeOf(name))}>
            {name}
          </button>
        ))}
      </div>
      <div class="heading">
        <div ref={heading} style={{ minHeight: room && `${room}px` }}>
          <h2>{headline}</h2>
          <p class="precision-coverage">
            {measured && <Badge tone={measured.isExhaustive ? "good" : "neutral"}>{measured.coverage}</Badge>}
            <span>
              The result’s type is {spec.output.typeName}, where 1 raw is {figure(spec.output.step)}{spec.output.suffix}.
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
            {...{ look, margins, domain, span }}
            measurement={drawn}
            cursor={measured && cursor}
            cursorText={`${inputText(cursor, spec.input)}, error ${errors.join(", ")}`}
            onColumns={setColumns}
            onPoint={setPointed}
            onPin={(input) => setParams({ at: input })}
            onSpan={show}
          >
            {job.status !== "done" && job.status !== "idle" && (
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
          {replaced.length > 0 && (
            <Notice tone="warn">The address has no usable value for {replaced.join(", ")}. The controls show what is used instead.</Notice>
          )}
        </div>
        <div class="precision-side">
          <Readout
            {...{ title, spec, units }}
            input={cursor}
            action={title === "Pinned input" && <Button variant="quiet" icon="cross" aria-label="Unpin" onClick={() => setParams({ at: null })} />}
          />
          <div class="precision-jumps">
            <Button icon="target" disabled={worst === undefined} onClick={() => closeUp(worst!)}>Jump to worst</Button>
            <Button icon="search" disabled={pinned === undefined} onClick={() => closeUp(pinned!)}>Zoom to pin</Button>
          </div>
        </div>
      </div>

      <Summary measured={measured} spec={spec} units={units} />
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
          <Button icon="download" disabled={!measured} onClick={() => savePng(measured!.measurement, look)}>PNG</Button>
          <Button icon="download" disabled={!measured} onClick={() => saveCsv(measured!.measurement, units)}>CSV</Button>
        </div>
      </div>
    </section>
  );
}
