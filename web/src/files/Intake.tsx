import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../lib/router.ts";
import { useStore } from "../lib/store.ts";
import { Button, Icon, Notice, Progress } from "../ui/index.ts";
import { addFiles, intake, problems, type Upload } from "./uploads.ts";
import "./files.css";

const PASTE_BOX = "paste-box";

interface IntakeProps {
  /** What the view takes, such as "device reports". */
  what: string;
  onAdded?(added: Upload[]): void;
}

/** Takes files by picker, by a drop anywhere on the page, and by paste. */
export function Intake({ what, onAdded }: IntakeProps) {
  const picker = useRef<HTMLInputElement>(null);
  const feedback = useRef<HTMLDivElement>(null);
  const [dragging, setDragging] = useState(false);
  const reading = useStore(intake);
  const refused = useStore(problems);
  // A batch may finish after the user has gone to another view, which must then stay as it is.
  const listener = useRef(onAdded);
  listener.current = onAdded;
  const add = (files: Iterable<File>) => addFiles(files, (added) => listener.current?.(added));

  function paste(event: ClipboardEvent) {
    const { target, clipboardData } = event;
    if (!clipboardData || (target instanceof HTMLInputElement && target.id !== PASTE_BOX)) return;
    event.preventDefault();
    const text = clipboardData.getData("text/plain");
    const [, link] = /^\s*https?:[^\s#]*(#\/replay\?\S*)\s*$/.exec(text) ?? [];
    if (clipboardData.files.length > 0) add(clipboardData.files);
    else if (link) navigate(link);
    else if (text.trim()) add([new File([text], "pasted text")]);
  }

  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") add(event.dataTransfer.files);
  }

  useEffect(() => {
    const mounted = new AbortController();
    document.addEventListener("paste", paste, { signal: mounted.signal });
    for (const type of ["dragover", "dragleave", "drop"] as const) document.addEventListener(type, drag, { signal: mounted.signal });
    return () => {
      mounted.abort();
      listener.current = undefined;
      problems.set([]);
    };
  }, []);

  // A drop or a paste can happen far from here.
  useEffect(() => {
    if (refused.length > 0 || reading.status === "running") feedback.current?.scrollIntoView({ block: "nearest" });
  }, [refused, reading.status]);

  return (
    <div class="intake" ref={feedback}>
      <div class="intake-zone">
        <p>
          <strong>Drop {what} anywhere.</strong> <span class="muted">They stay in this browser.</span>
        </p>
        <input id={PASTE_BOX} type="text" aria-label="Paste a file's text or a link" placeholder="Paste text or a link" value="" onInput={(event) => (event.currentTarget.value = "")} />
        <Button icon="upload" onClick={() => picker.current?.click()}>
          Choose files
        </Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </div>
      {reading.status === "running" && <Progress label={reading.label || "Reading"} fraction={reading.fraction} onCancel={() => intake.cancel()} />}
      {refused.length > 0 && (
        <Notice tone="bad" action={<Button variant="quiet" icon="cross" aria-label="Dismiss" onClick={() => problems.set([])} />}>
          {refused.map((problem, index) => <p key={index}>{problem}</p>)}
        </Notice>
      )}
      {dragging && (
        <div class="intake-overlay">
          <Icon name="upload" /> Drop to compare
        </div>
      )}
    </div>
  );
}
