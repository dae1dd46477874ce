import { whole } from "../lib/format.ts";
import { setParams, useRoute } from "../lib/router.ts";
import { useStore } from "../lib/store.ts";
import { Button, Segmented } from "../ui/index.ts";
import { useNumberField } from "./numberField.ts";
import type { Playback } from "./playback.ts";
import { CLOSE_UP_TICKS } from "./Timeline.tsx";

const SPEEDS = [0.1, 0.25, 1, 4, 16];

export const readSpeed = (params: URLSearchParams): number => SPEEDS.find((speed) => String(speed) === params.get("speed")) ?? 1;

interface TransportProps {
  playback: Playback;
  /** Without it, ticks cannot be told as time. */
  tickRate: number | undefined;
}

function timeAt(tick: number, tickRate: number): string {
  const hundredths = Math.round((100 * tick) / tickRate);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}

function Clock({ playback, tickRate }: TransportProps) {
  const tick = useStore(playback.tick);
  const field = useNumberField(tick);
  return (
    <div class="transport-clock">
      <label>
        <span class="muted">Tick</span>
        <input
          ref={field}
          type="number"
          autocomplete="off"
          min={playback.range.first}
          max={playback.range.last}
          onFocus={() => playback.playing.value && playback.pause()}
          onChange={({ currentTarget }) => {
            if (Number.isFinite(currentTarget.valueAsNumber)) playback.seek(Math.round(currentTarget.valueAsNumber));
            currentTarget.valueAsNumber = playback.tick.value;
          }}
        />
      </label>
      <span class="muted">of {whole(playback.range.last)}</span>
      {tickRate && <span class="muted transport-time">{timeAt(tick, tickRate)} at {tickRate} Hz</span>}
    </div>
  );
}

export function Transport({ playback, tickRate }: TransportProps) {
  const { params } = useRoute();
  const playing = useStore(playback.playing);
  const step = (ticks: number) => playback.seek(playback.tick.value + ticks);
  return (
    <div class="transport">
      <div class="row">
        <Button icon="previous" aria-label="Step back" onClick={() => step(-1)} />
        <Button variant="primary" icon={playing ? "pause" : "play"} aria-label={playing ? "Pause" : "Play"} onClick={() => playback.toggle()} />
        <Button icon="next" aria-label="Step forward" onClick={() => step(1)} />
      </div>
      <Clock playback={playback} tickRate={tickRate} />
      <select aria-label="Speed" value={readSpeed(params)} onChange={(event) => setParams({ speed: event.currentTarget.value })}>
        {SPEEDS.map((speed) => <option key={speed} value={speed}>{speed}× speed</option>)}
      </select>
      <Segmented
        label="Timeline zoom"
        value={params.has("zoom") ? 1 : 0}
        options={[{ value: 0, label: "All ticks" }, { value: 1, label: `${CLOSE_UP_TICKS} ticks` }]}
        onChange={(zoom) => setParams({ zoom: zoom || null })}
      />
    </div>
  );
}
