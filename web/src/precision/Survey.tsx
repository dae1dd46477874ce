// Every function at a glance: the table of `fmath precision-report`, measured in this browser.
import { useJob } from "../lib/jobs.ts";
import { href, useRoute } from "../lib/router.ts";
import { Card, JobStatus, Scroller } from "../ui/index.ts";
import { wholeOf } from "./Explorer.tsx";
import { errorText, floatShare, grouped } from "./format.ts";
import { tableJobs } from "./jobs.ts";
import type { Catalogue, Measured, Spec, Units } from "./wasm.ts";

const HEADINGS = ["Maximum", "RMS", "Bias", "Violations", "f32 maximum", "f32 RMS", "f32 is closer on"];

function Row({ spec, measured, units }: { spec: Spec; measured: Measured; units: Units }) {
  const { fmath, float, measurement: { total } } = measured;
  const error = (raw: number | undefined) => (raw === undefined ? "–" : errorText(raw, spec.output, units));
  const violations = total.pairs > 0 ? grouped(total.violations) : "–";
  const cells = [error(fmath?.max), error(fmath?.rms), error(fmath?.bias), violations, error(float?.max), error(float?.rms), floatShare(total)];
  const link = href("precision", { ...Object.fromEntries(useRoute().params), ...wholeOf(spec.name) });
  return (
    <tr>
      <th scope="row"><a class="mono" href={link} onClick={() => scrollTo(0, 0)}>{spec.name}</a></th>
      <td class="muted">{spec.output.typeName}</td>
      {cells.map((cell, index) => <td key={index} class="number">{cell}</td>)}
    </tr>
  );
}

export function Survey({ catalogue: { specs, defaultSamples }, units }: { catalogue: Catalogue; units: Units }) {
  const job = useJob((control) => tableJobs.run("survey", null, control), []);
  const note = (
    <>
      Sampled: {grouped(defaultSamples)} inputs over each whole range, measured in this browser. f32 is not charged for rounding its
      input. See <a href={href("docs/precision")}>the method</a> and <a href={href("docs/proof")}>the exhaustive proof</a>.
    </>
  );
  return (
    <Card title="All functions" note={note} flush={job.status === "done"}>
      <JobStatus job={job} label="Measuring" />
      {job.status === "done" && (
        <Scroller label="Errors of all functions">
          <table class="table precision-survey">
            <thead>
              <tr>
                <th scope="col">Function</th>
                <th scope="col">Result</th>
                {HEADINGS.map((heading) => <th key={heading} scope="col" class="number">{heading}</th>)}
              </tr>
            </thead>
            <tbody>
              {specs.map((spec, index) => <Row key={spec.name} spec={spec} measured={job.value[index]!} units={units} />)}
            </tbody>
          </table>
        </Scroller>
      )}
    </Card>
  );
}
