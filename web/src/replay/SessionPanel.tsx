import { fixed, vec3 } from "fmath-wasm";
import { useEffect, useState } from "preact/hooks";
import { SCENE_TITLES, type AnyMoment, type SceneName } from "../engine/model.ts";
import type { PeerHistory } from "../engine/session.ts";
import { count, whole } from "../lib/format.ts";
import { setParams, useRoute } from "../lib/router.ts";
import { useStore, type Store } from "../lib/store.ts";
import { Stats } from "../ui/index.ts";
import { useNumberField } from "./numberField.ts";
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

const sceneParam = (name: string) => (name === "course" ? name : null);

function SeedField({ scene, seed, disabled }: { scene: SceneName; seed: number; disabled: boolean }) {
  const field = useNumberField(seed);
  return (
    <label class="session-control">
      <span>Seed</span>
      <input
        ref={field}
        type="number"
        autocomplete="off"
        min={0}
        max={MAX_SEED}
        required
        disabled={disabled}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && setParams({ scene: sceneParam(scene), seed: currentTarget.valueAsNumber, set: null, with: null })}
      />
    </label>
  );
}

/** Most wrong guesses are off by centimetres, which the picture alone would hide. */
function Miss({ moment }: { moment: Store<AnyMoment | null> }) {
  const { confirmed, predicted } = useStore(moment) ?? {};
  if (!confirmed || !predicted) return <p class="session-miss" />;
  const gaps = confirmed.agents.map(({ position }, agent) => fixed.toNumber(vec3.distance(position, predicted.scene.agents[agent]!.position)));
  const worst = Math.max(...gaps);
  const metres = worst.toLocaleString("en-US", { maximumSignificantDigits: 2 });
  return (
    <p class="session-miss">
      <span class="muted">Inputs guessed for up to {count(Math.max(...predicted.guessed), "tick")}.</span>
      {worst > 0 ? `The ghost of agent ${gaps.indexOf(worst)} is ${metres} m off.` : "Every ghost is exactly in place."}
    </p>
  );
}

interface SessionPanelProps {
  scene: SceneName;
  seed: number;
  /** A link decides the scene and the seed. */
  isFixed: boolean;
  /** Reports hold both games, so they stay when the scene changes. */
  hasOnlyReports: boolean;
  peer: number | undefined;
  history: PeerHistory | undefined;
  moment: Store<AnyMoment | null>;
}

export function SessionPanel({ scene, seed, isFixed, hasOnlyReports, peer, history, moment }: SessionPanelProps) {
  const showScene = (name: string) => setParams({ scene: sceneParam(name), seed, tick: null, demo: null, ...(!hasOnlyReports && { set: null, with: null }) });
  const stats = [
    { label: "Rollbacks", value: history ? whole(history.rollbacks) : "–" },
    { label: "Deepest", value: history ? history.depths.reduce((a, b) => Math.max(a, b)) : "–" },
    { label: "Stalls", value: history ? whole(history.stalls.length) : "–" },
  ];
  return (
    <div class="session-panel">
      <div>
        <h2>Session</h2>
        <label class="session-control">
          <span>Scene</span>
          <select value={scene} disabled={isFixed} onChange={(event) => showScene(event.currentTarget.value)}>
            {Object.entries(SCENE_TITLES).map(([name, title]) => <option key={name} value={name}>{title}</option>)}
          </select>
        </label>
        <SeedField scene={scene} seed={seed} disabled={isFixed} />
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
        {peer === undefined ? <p class="muted">Pick a peer to see, as ghosts, what its player saw before late inputs corrected it.</p> : <Miss moment={moment} />}
        {peer !== undefined && <Stats items={stats} />}
      </div>
    </div>
  );
}
