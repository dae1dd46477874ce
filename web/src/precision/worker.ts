import { serve, type ReportProgress } from "../lib/serve.ts";
import { catalogue, load, measure, world, type Measured } from "./wasm.ts";

/** Every function over its whole axis, as in `fmath precision-report`. */
function survey(_: null, progress: ReportProgress): Measured[] {
  const { specs, defaultSamples } = catalogue();
  return specs.map(({ name, domain }, index) =>
    measure({ function: name, span: domain, samples: defaultSamples, columns: 1 }, (fraction) =>
      progress((index + fraction) / specs.length, `Measuring ${name}`),
    ),
  );
}

const tasks = { measure, world, survey };
export type PrecisionTasks = typeof tasks;
serve(tasks, load());
