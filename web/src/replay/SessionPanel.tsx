import { useEffect, useState } from "preact/hooks";
import type { PeerHistory } from "../engine/session.ts";
import { whole } from "../lib/format.ts";
import { setParams, useRoute } from "../lib/router.ts";
import { Stats } from "../ui/index.ts";
import { MAX_SEED, NETWORK_CONTROLS, networkValue, PEERS, type NetworkControl } from "./settings.ts";

/** Shows its value while it is dragged, and starts a new session only when it is let go. */
function NetworkSlider({ control }: { control: NetworkControl }) {
  const value = networkValue(useRoute().params, control);
  const [shown, setShown] = useState(value);
  useEffect(() => setShown(value), [value]);
  return (
    <label class="session-control">
      <span>{control.label}</span>
      <input
        type="range"
        aria-label={control.label}
        aria-valuetext={`${shown}${control.unit}`}
        max={control.max}
        value={shown}
        style={{ "--filled": `${(100 * shown) / control.max}%` }}
        onInput={(event) => setShown(event.currentTarget.valueAsNumber)}
        onChange={(event) => setParams({ [control.key]: event.currentTarget.value })}
      />
      <span class="session-value">{shown}{control.unit}</span>
    </label>
  );
}

function SeedField({ seed, disabled }: { seed: number; disabled: boolean }) {
  return (
    <label class="session-control">
      <span>Seed</span>
      <input
        key={seed}
        type="number"
        min={0}
        max={MAX_SEED}
        required
        disabled={disabled}
        defaultValue={seed}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && setParams({ seed: currentTarget.valueAsNumber })}
      />
    </label>
  );
}

interface SessionPanelProps {
  seed: number;
  seedIsFixed: boolean;
  peer: number | undefined;
  history: PeerHistory | undefined;
}

export function SessionPanel({ seed, seedIsFixed, peer, history }: SessionPanelProps) {
  const stats = [
    { label: "Rollbacks", value: history ? whole(history.rollbacks) : "–" },
    { label: "Deepest", value: history ? history.depths.reduce((a, b) => Math.max(a, b)) : "–" },
    { label: "Stalls", value: history ? whole(history.stalls.length) : "–" },
  ];
  return (
    <div class="session-panel">
      <div>
        <h2>Session</h2>
        <SeedField seed={seed} disabled={seedIsFixed} />
        {NETWORK_CONTROLS.map((control) => <NetworkSlider key={control.key} control={control} />)}
      </div>
      <div>
        <h2>A peer's prediction</h2>
        <div class="peers" role="group" aria-label="Peer">
          {Array.from({ length: PEERS }, (_, index) => (
            <button
              type="button"
              key={index}
              aria-label={`Peer ${index}`}
              aria-pressed={index === peer}
              style={{ "--colour": `var(--series-${index + 1})` }}
              onClick={() => setParams({ peer: index === peer ? "none" : index })}
            >
              {index}
            </button>
          ))}
        </div>
        <p class="muted">
          {peer === undefined ? "Pick a peer to see what its player saw." : `Ghosts are where peer ${peer} first put each agent, before late inputs corrected it.`}
        </p>
        {peer !== undefined && <Stats items={stats} />}
      </div>
    </div>
  );
}
