import { AGREEMENT_WORDS, Lane } from "../diff/Lane.tsx";
import { arenaKey, showMismatch } from "../diff/Mismatches.tsx";
import type { Diff, Span } from "../engine/model.ts";
import { Intake } from "../files/Intake.tsx";
import { RemoveButton } from "../files/RemoveButton.tsx";
import { subjectOf } from "../files/subject.ts";
import type { Upload } from "../files/uploads.ts";
import { count, whole } from "../lib/format.ts";
import { href } from "../lib/router.ts";
import { Badge, Card, Icon, Notice } from "../ui/index.ts";
import { partingOf, type Origin } from "./compare.ts";

const ORIGIN_NAMES = { golden: "Reference", browser: "This browser", bundled: "Bundled" };

export const originName = (origin: Origin): string => (typeof origin === "string" ? ORIGIN_NAMES[origin] : "Uploaded");

/** The device's operations as runs that agree or differ, by their place in the table. */
function operationSpans(diff: Diff, device: number): Span[] {
  const spans: Span[] = [];
  for (const [index, row] of diff.operations.entries()) {
    const [agreement = "absent", latest] = [row.agreement[device], spans.at(-1)];
    if (latest?.agreement === agreement) latest.last = index;
    else spans.push({ first: index, last: index, agreement });
  }
  return spans;
}

function Matches({ children }: { children: string }) {
  return (
    <span class="device-result">
      <Icon name="check" /> {children}
    </span>
  );
}

function Differs({ opens, children }: { opens: string; children: string }) {
  return (
    <button type="button" class="device-result" onClick={() => showMismatch(opens)}>
      <Icon name="cross" /> {children}
    </button>
  );
}

function OperationsCell({ diff, index }: { diff: Diff; index: number }) {
  const rows = diff.operations;
  const differing = rows.filter(({ agreement }) => agreement[index] === "differs");
  const agreeing = rows.filter(({ agreement }) => agreement[index] === "agrees");
  const describe = ({ first, last, agreement }: Span) => `${rows[first]?.name}${last > first ? ` to ${rows[last]?.name}` : ""} ${AGREEMENT_WORDS[agreement]}`;
  return (
    <div>
      <Lane label="Operations" spans={operationSpans(diff, index)} range={{ first: 0, last: rows.length - 1 }} describe={describe} />
      {differing[0] ? (
        <Differs opens={differing[0].name}>{`Differs in ${count(differing.length, "operation")}`}</Differs>
      ) : (
        <Matches>{`${agreeing.length} of ${count(rows.length, "operation")}`}</Matches>
      )}
    </div>
  );
}

function ArenaCell({ diff, index }: { diff: Diff; index: number }) {
  const device = diff.devices[index]!;
  const { lane, first_tick, last_tick } = device;
  const range = { first: 0, last: Math.max(...diff.devices.map((each) => each.last_tick)) };
  const parted = partingOf(device);
  return (
    <div>
      <Lane label="Arena" spans={lane} range={range} />
      {parted && <Differs opens={arenaKey(parted.first)}>{`Differs from tick ${whole(parted.first)}`}</Differs>}
      {!parted && (diff.overlap ? <Matches>{`Ticks ${whole(first_tick)} to ${whole(last_tick)}`}</Matches> : <span class="device-result">Not compared</span>)}
    </div>
  );
}

function DeviceRow({ diff, index, origin }: { diff: Diff; index: number; origin: Origin }) {
  const { label, platform, file } = diff.devices[index]!;
  const source = { golden: "The hashes that every target must give", browser: `${platform} · computed just now` };
  return (
    <li class="device">
      <div class="device-name">
        <div>
          <strong>{label}</strong> <Badge tone={origin === "browser" ? "accent" : "neutral"}>{originName(origin)}</Badge>
        </div>
        <p>{origin === "golden" || origin === "browser" ? source[origin] : `${platform} · ${file}`}</p>
      </div>
      <OperationsCell diff={diff} index={index} />
      <ArenaCell diff={diff} index={index} />
      {typeof origin !== "string" && <RemoveButton upload={origin} />}
    </li>
  );
}

interface DevicesProps {
  diff: Diff | undefined;
  origins: Origin[];
  files: Upload[];
  /** The comparison failed, so the reports are listed only to be removed. */
  failed: boolean;
}

/** The matrix of devices against operations and arena ticks. */
export function Devices({ diff, origins, files, failed }: DevicesProps) {
  const reports = files.filter(({ summary }) => summary.kind === "report");
  const trace = files.findLast(({ summary }) => summary.kind === "trace");
  const note = (
    <>
      Add one with <code>fmath probe --out report.json</code>, or <a href={href("docs/dashboard", { h: "from-a-phone" })}>open this page on a phone</a>.
    </>
  );
  return (
    <Card title="Devices" note={note} flush>
      <div class="device device-titles" aria-hidden="true">
        <span>Device</span>
        <span>Operations</span>
        <span>Arena ticks</span>
      </div>
      <ul class="devices">
        {diff && origins.map((origin, index) => <DeviceRow key={index} diff={diff} index={index} origin={origin} />)}
        {failed && reports.map((upload) => (
          <li class="device" key={upload.id}>
            <div class="device-name">{upload.name}</div>
            <RemoveButton upload={upload} />
          </li>
        ))}
        {!diff && !failed && Array.from({ length: 4 + reports.length }, (_, index) => (
          <li class="device device-pending" key={index} aria-hidden="true">
            <div class="device-name"><div class="lane" /></div>
            <div class="lane" />
            <div class="lane" />
          </li>
        ))}
      </ul>
      <Intake what="device reports" />
      {trace && (
        <div class="devices-traces">
          <Notice action={<a class="button" href={href("replay", subjectOf(trace.summary))}>Open in Replay</a>}>
            {trace.name} is a trace, not a device report. Traces are compared in the replay.
          </Notice>
        </div>
      )}
    </Card>
  );
}
