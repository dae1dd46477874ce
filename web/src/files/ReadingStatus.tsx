import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Verdict } from "../diff/Verdict.tsx";
import { useStore } from "../lib/store.ts";
import { Button, Notice, Progress } from "../ui/index.ts";
import { addFiles, cancelReading, filesToRetry, goOnWithoutUnread, reading, remarks, unread } from "./reading.ts";

/** The top of a view: what became of the added files, then `children`, its verdict, unless files are being read. */
export function ReadingStatus({ children }: { children: ComponentChildren }) {
  const [state, missing, notes] = [useStore(reading), useStore(unread), useStore(remarks)];
  const isReading = state.status === "running";
  // Files arrive at the foot of the page.
  useEffect(() => reading.subscribe(() => reading.value.status === "done" && scrollTo(0, 0)), []);
  useEffect(() => void (isReading && scrollTo(0, 0)), [isReading]);

  if (isReading) {
    return (
      <Verdict tone="accent" icon="upload" title="Reading the files" text="Each is checked to its end before anything is compared.">
        <Progress label={state.label || "Reading"} fraction={state.fraction} onCancel={cancelReading} />
      </Verdict>
    );
  }

  const retries = filesToRetry(missing);
  const actions = (
    <div class="row">
      {retries.length > 0 && <Button icon="restart" onClick={() => addFiles(retries)}>Try again</Button>}
      <Button onClick={goOnWithoutUnread}>Go on without {missing.length === 1 ? "it" : "them"}</Button>
    </div>
  );
  return (
    <>
      {missing.length > 0 && (
        <div class="notice-wraps">
          <Notice tone="bad" action={actions}>
            {missing.map(({ message }, index) => <p key={index}>{message}</p>)}
          </Notice>
        </div>
      )}
      {notes.length > 0 && (
        <Notice action={<Button variant="quiet" icon="cross" aria-label="Dismiss" onClick={() => remarks.set([])} />}>
          {notes.map((note, index) => <p key={index}>{note}</p>)}
        </Notice>
      )}
      {children}
    </>
  );
}
