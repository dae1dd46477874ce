// The worker's tasks on the rollback session, which stays in the worker.
import { Session } from "../generated/dashboard/dashboard.js";
import type { ReportProgress } from "../lib/serve.ts";
import type { AnyMoment, Network, SceneName } from "./model.ts";

const FRAMES_IN_A_SLICE = { arena: 200, course: 20 };

export interface SessionSettings {
  scene: SceneName;
  seed: number;
  lastTick: number;
  fault: string | undefined;
  network: Network;
}

export interface PeerHistory {
  /** For each tick, the depth of the deepest rollback there, or 0. */
  depths: Uint8Array;
  rollbacks: number;
  stalls: Uint32Array;
}

let current: { key: string; session: Session } | undefined;

/** Plays in slices, so that `moment` can show the ticks played so far. */
export async function playSession(settings: SessionSettings, progress: ReportProgress): Promise<PeerHistory[]> {
  const session = new Session(settings.scene, settings.seed, settings.lastTick, settings.fault, JSON.stringify(settings.network));
  current?.session.free();
  current = { key: JSON.stringify(settings), session };
  for (let played = 0; played < 1; ) {
    played = session.play(FRAMES_IN_A_SLICE[settings.scene]);
    progress(played);
    await new Promise((resume) => setTimeout(resume));
  }
  const { confirmed }: AnyMoment = JSON.parse(session.moment(0));
  return confirmed.agents.map((_, peer) => ({
    depths: session.depths(peer),
    rollbacks: session.rollbacks(peer),
    stalls: session.stalls(peer),
  }));
}

/** `null` if the session with these settings has not come so far. */
export function moment({ settings, tick, peer }: { settings: SessionSettings; tick: number; peer: number | undefined }): AnyMoment | null {
  return current?.key === JSON.stringify(settings) ? JSON.parse(current.session.moment(tick, peer)) : null;
}
