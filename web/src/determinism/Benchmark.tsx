import { simulation } from "../engine/index.ts";
import type { Timing } from "../engine/model.ts";
import { Job } from "../lib/jobs.ts";
import { useStore } from "../lib/store.ts";
import { Button, Card, JobStatus, Stats } from "../ui/index.ts";

const FRAME_NANOSECONDS = 1e9 / 60;
const FRAMES: Record<string, string> = { "rollback frame": "Arena", "course frame": "Course" };

const benchmark = new Job<Timing[]>();
const start = () => benchmark.start((control) => simulation.run("benchmark", undefined, control));

function Timings({ timings }: { timings: Timing[] }) {
  const operations = timings.filter(({ name }) => !FRAMES[name]);
  const slowest = Math.max(...operations.map(({ nanoseconds }) => nanoseconds));
  const stats = timings.filter(({ name }) => FRAMES[name]).flatMap(({ name, nanoseconds }) => [
    { label: `${FRAMES[name]} rollback frame, 9 ticks`, value: `${(nanoseconds / 1000).toFixed(1)} µs` },
    { label: `${FRAMES[name]} share of a 60 Hz frame`, value: `${((100 * nanoseconds) / FRAME_NANOSECONDS).toFixed(2)}%` },
  ]);
  return (
    <>
      <Stats items={stats} />
      <dl class="timings">
        {operations.map(({ name, nanoseconds }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {nanoseconds.toFixed(1)} ns
              <span style={{ width: `${(100 * nanoseconds) / slowest}%` }} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Benchmark() {
  const state = useStore(benchmark);
  const note = (
    <>
      What <code>fmath benchmark</code> times, as WebAssembly here: the time of one call, in the quickest of many runs.
    </>
  );
  const run = <Button icon="bolt" disabled={state.status === "running"} onClick={start}>Run benchmark</Button>;
  return (
    <Card title="Speed in this browser" note={note} actions={run}>
      {state.status === "done" ? <Timings timings={state.value} /> : state.status !== "idle" && (
        <JobStatus job={{ ...state, cancel: () => benchmark.cancel(), restart: start }} label="Timing" />
      )}
    </Card>
  );
}
