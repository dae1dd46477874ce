import { moduleFromPage, serve, type ReportProgress } from "../lib/serve.ts";
import { catalogue, load, measure, world, type Measured, type Request } from "./wasm.ts";

/** Every function over its whole axis, as in `fmath precision-report`. */
function survey(_: null, progress: ReportProgress): Measured[] {
  const { specs, defaultSamples } = catalogue();
  return specs.map(({ name, domain }, index) =>
    measure({ function: name, span: domain, samples: defaultSamples, columns: 1 }, (fraction) =>
      progress((index + fraction) / specs.length, `Measuring ${name}`),
    ),
  );
}

/** A run over 2^32 inputs stays at 0% for a while, so a long one also says how long is left. */
function measureWithEstimate(request: Request, progress: ReportProgress): Measured {
  const start = performance.now();
  return measure(request, (fraction) => {
    const seconds = (performance.now() - start) / 1000;
    const left = (seconds / fraction) * (1 - fraction);
    const estimate = left < 90 ? `${Math.ceil(left)} s` : `${Math.round(left / 60)} min`;
    progress(fraction, seconds > 1 && fraction > 0 ? `About ${estimate} left` : "");
  });
}

const tasks = { measure: measureWithEstimate, world, survey };
export type PrecisionTasks = typeof tasks;
serve(tasks, moduleFromPage().then(load));
