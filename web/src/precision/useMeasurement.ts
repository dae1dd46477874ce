import { useJob } from "../lib/jobs.ts";
import { plotJobs, useLatest } from "./jobs.ts";
import { count } from "./span.ts";
import type { Request } from "./wasm.ts";

/**
 * Measures as the request changes. `measured` is only ever the answer to it, and is the one source of figures.
 * `drawn` may be an earlier range of the same function, to stand faded on the canvas until the answer comes.
 */
export function useMeasurement(request: Request, defaultSamples: number) {
  const { span, samples, columns } = request;
  // The columns change the picture, and none of the figures.
  const question = [request.function, span.from, span.to, samples].join();
  // A long run is worth more than a column for each pixel, so a new width does not restart it.
  const isLong = Math.min(samples, count(span)) > defaultSamples;
  const job = useJob(
    columns > 0 ? async (control) => ({ question, answer: await plotJobs.run("measure", request, control) }) : undefined,
    [question, isLong ? columns > 0 : columns],
  );
  const latest = useLatest(job);
  const measurement = latest?.answer.measurement;
  return {
    job,
    measured: latest?.question === question ? latest.answer : undefined,
    drawn: measurement?.request.function === request.function ? measurement : undefined,
  };
}
