import { useMemo } from "preact/hooks";
import type { Range } from "../diff/Lane.tsx";
import type { Divergence, AnyMoment } from "../engine/model.ts";
import type { PeerHistory } from "../engine/session.ts";
import { count, whole } from "../lib/format.ts";
import { useRoute } from "../lib/router.ts";
import { Store, useStore } from "../lib/store.ts";
import { DeviceLanes } from "./DeviceLanes.tsx";
import type { DeviceLane } from "./lanes.ts";
import type { Playback } from "./playback.ts";

export const CLOSE_UP_TICKS = 200;
const MAX_ROLLBACK = 8;
const NO_MOMENT = new Store<AnyMoment | null>(null);

interface TimelineProps {
  playback: Playback;
  range: Range;
  lanes: DeviceLane[];
  divergence: Divergence | null | undefined;
  rollbacks: { peer: number; history: PeerHistory | undefined } | undefined;
  /** Given if the first lane is this browser's session. */
  ownMoment: Store<AnyMoment | null> | undefined;
}

/** The page of ticks that holds `tick`. It stays put while the playhead is dragged across it. */
function closeUp(range: Range, tick: number): Range {
  const first = Math.max(range.first, tick - (tick % CLOSE_UP_TICKS));
  return { first, last: Math.min(range.last, tick - (tick % CLOSE_UP_TICKS) + CLOSE_UP_TICKS - 1) };
}

/** The slider's own keys would stop at the edge of the close-up. */
function pressKey(playback: Playback, shown: Range, event: KeyboardEvent): void {
  if (event.altKey || event.metaKey) return;
  const page = Math.ceil((shown.last - shown.first) / 10);
  const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -page, PageUp: page }[event.key];
  if (step !== undefined) playback.seek(playback.tick.value + step);
  else if (event.key === " ") playback.toggle();
  else return;
  event.preventDefault();
}

function roundTicks({ first, last }: Range): number[] {
  const rough = Math.max(1, (last - first) / 6);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const ticks = [];
  for (let tick = Math.ceil(first / step) * step; tick <= last - step / 2; tick += step) ticks.push(tick);
  return ticks;
}

/** Bars of the mean rollback depth, each of one tick when zoomed in, and marks where the peer stalled. */
function RollbackLane({ peer, history, range }: { peer: number; history: PeerHistory | undefined; range: Range }) {
  const ticks = range.last - range.first + 1;
  const paths = useMemo(() => {
    const width = Math.ceil(ticks / CLOSE_UP_TICKS);
    let [bars, stalls] = ["", ""];
    for (let x = 0; history && x < ticks; x += width) {
      const depths = history.depths.subarray(range.first + x, range.first + x + width);
      const mean = depths.reduce((sum, depth) => sum + depth, 0) / width;
      if (mean > 0) bars += `M${x} ${MAX_ROLLBACK}v${-mean}h${width * 0.75}v${mean}z`;
    }
    const stalled = new Set(Array.from(history?.stalls ?? [], (tick) => Math.floor((tick - range.first) / width) * width));
    for (const x of stalled) if (x >= 0 && x < ticks) stalls += `M${x} -1.2v1h${width * 0.75}v-1z`;
    return { bars, stalls };
  }, [history, range.first, range.last]);
  const label = history ? `Peer ${peer}: ${count(history.rollbacks, "rollback")}, ${count(history.stalls.length, "stall")}` : "Not played yet";
  return (
    <svg class="rollback-lane" role="img" aria-label={label} viewBox={`0 -1.2 ${ticks} ${MAX_ROLLBACK + 1.2}`} preserveAspectRatio="none">
      <path class="rollback-bars" d={paths.bars} />
      <path class="rollback-stalls" d={paths.stalls} />
    </svg>
  );
}

export function Timeline({ playback, range: allTicks, lanes, divergence, rollbacks, ownMoment }: TimelineProps) {
  const tick = useStore(playback.tick);
  const moment = useStore(ownMoment ?? NO_MOMENT);
  const range = useRoute().params.has("zoom") ? closeUp(allTicks, tick) : allTicks;
  const place = (at: number) => ({ left: `${(100 * (at - range.first + 0.5)) / (range.last - range.first + 1)}%` });

  const ownHash = moment && (moment.tick === tick || playback.playing.value) ? moment.confirmed.hash : undefined;
  const depth = rollbacks?.history?.depths[tick];

  return (
    <div class="timeline">
      <div class="timeline-row timeline-ruler" aria-hidden="true">
        <div class="timeline-track">
          {roundTicks(range).map((at) => <span key={at} style={place(at)}>{whole(at)}</span>)}
        </div>
        <span class="timeline-reading">At this tick</span>
      </div>
      {rollbacks && (
        <div class="timeline-row">
          <span class="timeline-name"><strong>Rollbacks</strong> peer {rollbacks.peer}</span>
          <div class="timeline-track"><RollbackLane {...rollbacks} range={range} /></div>
          <span class="timeline-reading">{depth === undefined ? "" : depth ? `${count(depth, "tick")} back` : "none"}</span>
        </div>
      )}
      <DeviceLanes lanes={lanes} range={range} tick={tick} divergence={divergence} ownHash={ownHash} />
      <div class="timeline-row timeline-overlay">
        <div class="timeline-track">
          <input
            type="range"
            aria-label="Timeline"
            min={range.first}
            max={range.last}
            value={tick}
            onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
            onKeyDown={(event) => pressKey(playback, range, event)}
          />
          <span class="playhead" style={place(tick)} />
        </div>
      </div>
    </div>
  );
}
