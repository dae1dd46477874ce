import { useEffect } from "preact/hooks";
import { Mismatches } from "../diff/Mismatches.tsx";
import { analysis } from "../engine/index.ts";
import type { Diff } from "../engine/model.ts";
import { isSameSubject, subjectOf, type Subject } from "../files/subject.ts";
import { uploads, type Upload } from "../files/uploads.ts";
import { useJob } from "../lib/jobs.ts";
import { href, intParam, navigate, useRoute } from "../lib/router.ts";
import { absolute } from "../lib/share.ts";
import { useStore } from "../lib/store.ts";
import { Button, Page } from "../ui/index.ts";
import { DivergenceDetails } from "./DivergenceDetails.tsx";
import { Files } from "./Files.tsx";
import { cover, linkedLanes, plannedLanes } from "./lanes.ts";
import { Outcome } from "./Outcome.tsx";
import { comparePlan, laneCount, makePlan, planKey, sessionLength } from "./plan.ts";
import { usePlayback } from "./playback.ts";
import { useSession } from "./session.ts";
import { SessionPanel } from "./SessionPanel.tsx";
import { ARENA_TICK_RATE, DEMO_FAULT, DEMO_TICK, FAULTED_PEER, readSettings } from "./settings.ts";
import { ArenaStage, PointsStage } from "./Stages.tsx";
import { Timeline } from "./Timeline.tsx";
import { readSpeed, Transport } from "./Transport.tsx";
import "./replay.css";

/** The arena's seed if the reference device played it and no device played another game. */
function subjectOfLink({ devices, divergence }: Diff): Subject | undefined {
  const subjects = devices.map(subjectOf);
  return subjects.find(({ game }) => game) ?? subjects[divergence?.groups[0]?.[0] ?? 0];
}

export default function Replay() {
  const { params } = useRoute();
  const settings = readSettings(params);
  const files = useStore(uploads);
  const link = params.get("diff");
  const isLink = link !== null;

  const plan = makePlan(settings, files ?? []);
  const canCompare = files !== undefined && laneCount(plan) > 1;
  const comparison = useJob(
    isLink ? () => analysis.run("openLink", { value: link, base: absolute("") }) : canCompare ? (control) => comparePlan(plan, control) : undefined,
    [link, isLink || (canCompare && planKey(plan))],
  );
  const diff = comparison.status === "done" ? comparison.value.diff : undefined;

  const subject = isLink ? diff && subjectOfLink(diff) : settings.subject;
  const seed = subject?.seed;
  const lanes = isLink ? linkedLanes(diff) : plannedLanes(plan, diff);
  const lastTick = sessionLength(lanes.map(({ range }) => range.last));
  const range = cover([...lanes.map((lane) => lane.range), ...(seed === undefined ? [] : [{ first: 0, last: lastTick }])]);

  const tickRate = (isLink ? undefined : plan.chosen[0]?.upload?.summary.tick_rate) || ARENA_TICK_RATE;
  const tick = intParam(params, "tick", (isLink && diff?.divergence?.tick) || range.first, range.first, range.last);
  const playback = usePlayback(range, tick, tickRate * readSpeed(params), params.toString() === "");
  const fault = settings.isDemo ? DEMO_FAULT : undefined;
  const session = useSession(seed === undefined ? undefined : { seed, lastTick, fault, network: settings.network }, settings.peer, playback.tick);

  // Files and pasted links arrive at the foot of the page, and their verdict is at its top.
  useEffect(() => void scrollTo(0, 0), [link]);
  function showAdded(added: Upload[]) {
    const shown = subjectOf(added.at(-1)!.summary);
    if (isLink || settings.isDemo || !isSameSubject(shown, settings.subject)) navigate(href("replay", shown));
    scrollTo(0, 0);
  }

  function startDemo() {
    playback.stop();
    playback.show(DEMO_TICK);
    navigate(href("replay", { demo: 1, tick: DEMO_TICK, peer: FAULTED_PEER }));
  }
  const action = isLink || settings.isDemo
    ? <a class="button" href={href("replay")}>{isLink ? "Close the link" : "End the demo"}</a>
    : <Button variant={diff?.divergence ? "plain" : "primary"} icon="bolt" onClick={startDemo}>Demo: plant a 1-raw fault</Button>;
  const history = session.job.status === "done" && settings.peer !== undefined ? session.job.value[settings.peer] : undefined;

  return (
    <Page title="Replay" note="Eight peers play with rollback, live in WebAssembly. Add traces to find the tick and field where two machines parted." actions={action}>
      <Outcome
        comparison={comparison}
        source={isLink ? "link" : settings.isDemo ? "demo" : "files"}
        lanes={files ? lanes.length : undefined}
        leftOut={files?.filter((upload) => !plan.chosen.some((file) => file.upload === upload)) ?? []}
        onShow={(at) => playback.jump(at)}
      />
      {lanes.length > 0 && (
        <section class="card player" aria-label="Player">
          {seed === undefined ? (
            diff && !isLink && <PointsStage diff={diff} tick={playback.tick} />
          ) : (
            <div class="player-arena">
              <ArenaStage session={session} playback={playback} lastTick={lastTick} peer={settings.peer} divergence={diff?.divergence} />
              <SessionPanel seed={seed} seedIsFixed={isLink} peer={settings.peer} history={history} moment={session.moment} />
            </div>
          )}
          <Transport playback={playback} tickRate={tickRate} />
          <Timeline
            playback={playback}
            range={range}
            lanes={lanes}
            divergence={diff?.divergence}
            rollbacks={seed === undefined || settings.peer === undefined ? undefined : { peer: settings.peer, history }}
            ownMoment={!isLink && plan.live[0] && !plan.live[0].fault ? session.moment : undefined}
          />
        </section>
      )}
      {diff?.divergence && <DivergenceDetails diff={diff} at={diff.divergence} tick={playback.tick} />}
      {diff && <Mismatches diff={diff} />}
      <Files uploads={files ?? []} plan={isLink ? undefined : plan} unticked={settings.unticked} onAdded={showAdded} />
    </Page>
  );
}
