import { level } from "fmath-wasm/collision";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { simulation } from "../engine/index.ts";
import { count } from "../lib/format.ts";
import { useJob } from "../lib/jobs.ts";
import { href, useRoute } from "../lib/router.ts";
import { Store, useStore } from "../lib/store.ts";
import { Button, Card, DropAnywhere, JobStatus, Notice, Page } from "../ui/index.ts";
import { coursePlace, filePlace, type Place } from "./place.ts";
import { Readout } from "./Readout.tsx";
import { INITIAL_MOVER, readSettings, textsOf } from "./settings.ts";
import { SettingsCard } from "./SettingsCard.tsx";
import { Stage } from "./Stage.tsx";
import { Walker } from "./walker.ts";
import "./level.css";

/** These outlast a look at another view. */
const dropped = new Store<Place | undefined>(undefined);
let course: Place | undefined;
let latest: Walker | undefined;

const loadCourse = async () => (course ??= coursePlace(await simulation.run("courseLayout", undefined)));

function about({ source, level: mesh }: Place): string {
  const triangles = count(level.triangleCount(mesh), "triangle");
  if (source === "course") return `${triangles} and a moving platform, 400\u00a0m from the origin.`;
  return source === "baked" ? `${triangles}, content hash 0x${level.contentHash(mesh).toString(16).padStart(16, "0")}.` : `${triangles}, not baked.`;
}

function Walk({ place, actions }: { place: Place; actions: ComponentChildren }) {
  const texts = textsOf(useRoute().params);
  const accepted = useMemo(() => readSettings(texts).mover, Object.values(texts));
  const shown = useMemo(() => new Store(0), []);
  const settings = accepted ?? latest?.settings ?? INITIAL_MOVER;
  const walker = (latest = latest?.place === place ? latest : new Walker(place, settings));
  walker.settings = settings;
  const restart = <Button icon="restart" onClick={() => walker.respawn()}>Back to the start</Button>;
  return (
    <div class="level">
      <Card title={place.name} note={about(place)} actions={<>{actions}{restart}</>} flush>
        <Stage walker={walker} shown={shown} />
        <p id="level-keys" class="level-keys">
          Click the picture, then <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> walk, <kbd>←</kbd> <kbd>→</kbd> turn, <kbd>R</kbd> <kbd>F</kbd> aim
          and <kbd>Space</kbd> jumps. Or hold the buttons, and drag to aim. Green faces are within the slope limit, and a square is 1&nbsp;m.
        </p>
      </Card>
      <SettingsCard texts={texts} />
      <Readout walker={walker} shown={shown} />
    </div>
  );
}

export default function LevelView() {
  const picker = useRef<HTMLInputElement>(null);
  const own = useStore(dropped);
  const loading = useJob(own ? undefined : loadCourse, [own]);
  const [files, setFiles] = useState<File[]>([]);
  const [file] = files;
  const reading = useJob(
    file &&
      (async ({ signal }) => {
        if (files.length > 1) throw new Error(`it is one of ${files.length} files, and a level is a single file`);
        const read = await filePlace(file);
        if (!signal.aborted) dropped.set(read);
      }),
    [files],
  );
  const place = own ?? (loading.status === "done" ? loading.value : course);

  function showCourse() {
    setFiles([]);
    dropped.set(undefined);
  }

  return (
    <Page
      title="Level"
      note="Walk the course with the character mover, or drop a baked level, a GLB or an OBJ anywhere. It stays in this browser."
      actions={<Button icon="upload" onClick={() => picker.current?.click()}>Choose a level</Button>}
    >
      <DropAnywhere picker={picker} hint="Drop to walk in it" onFiles={setFiles} />
      {reading.status === "running" && <Notice>Reading {file?.name}…</Notice>}
      {reading.status === "failed" && (
        <Notice tone="bad" action={<Button onClick={() => setFiles([])}>Dismiss</Button>}>
          <strong>{file?.name}</strong> was not opened: {reading.message.replace(/^level\.\w+: |\.$/g, "")}.
        </Notice>
      )}
      {place?.source === "model" && (
        <Notice tone="warn">
          three.js read this model in floats, and may fill a polygon that is not convex wrongly. Only a <a href={href("docs/levels")}>baked file</a> gives
          every peer the same integers.
        </Notice>
      )}
      {place ? <Walk place={place} actions={own && <Button onClick={showCourse}>Walk the course</Button>} /> : <JobStatus job={loading} label="Loading the course" />}
    </Page>
  );
}
