import { useEffect, useMemo } from "preact/hooks";
import { simulation } from "../engine/index.ts";
import type { AnyMoment } from "../engine/model.ts";
import type { PeerHistory, SessionSettings } from "../engine/session.ts";
import { useJob, type JobHandle } from "../lib/jobs.ts";
import { Store } from "../lib/store.ts";

export interface LiveSession {
  job: JobHandle<PeerHistory[]>;
  /** The playhead's moment, which may trail it by a frame. `null` if the session has not played that tick. */
  moment: Store<AnyMoment | null>;
}

/** Plays the rollback session in its worker, and keeps asking it for the playhead's moment. */
export function useSession(settings: SessionSettings | undefined, peer: number | undefined, tick: Store<number>): LiveSession {
  const key = JSON.stringify(settings);
  const job = useJob(settings && ((control) => simulation.run("playSession", settings, control)), [key]);
  // A new store for a new session, so that no render shows the moment of the one before.
  const moment = useMemo(() => new Store<AnyMoment | null>(null), [key]);
  const played = job.status === "running" ? job.fraction : job.status;

  useEffect(() => {
    if (!settings || (job.status !== "running" && job.status !== "done")) {
      moment.set(null);
      return undefined;
    }
    let isAsking = false;
    let isCurrent = true;
    // One question at a time, so that a slow device skips ticks rather than falling behind.
    const ask = async () => {
      if (isAsking) return;
      isAsking = true;
      const asked = tick.value;
      // If the worker fails, `job` says so.
      const answer = await simulation.run("moment", { settings, tick: asked, peer }).catch(() => null);
      isAsking = false;
      if (!isCurrent) return;
      moment.set(answer);
      if (tick.value !== asked) void ask();
    };
    void ask();
    const unsubscribe = tick.subscribe(ask);
    return () => {
      isCurrent = false;
      unsubscribe();
    };
  }, [key, peer, played]);
  return { job, moment };
}
