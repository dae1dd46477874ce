import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Icon } from "../ui/index.ts";
import { PasteBox } from "./PasteBox.tsx";
import { addFiles } from "./reading.ts";
import { UndoBar } from "./Removal.tsx";
import "./files.css";

/** Takes files by picker, by a drop anywhere on the page, and by paste. `what` is such as "device reports". */
export function Intake({ what }: { what: string }) {
  const picker = useRef<HTMLInputElement>(null);
  const [dragging, setDragging] = useState(false);

  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") addFiles(event.dataTransfer.files);
  }

  useEffect(() => {
    const mounted = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) document.addEventListener(type, drag, { signal: mounted.signal });
    return () => mounted.abort();
  }, []);

  return (
    <div class="intake">
      <div class="intake-zone">
        <p>
          <strong>Drop {what} anywhere.</strong> <span class="muted">They stay in this browser.</span>
        </p>
        <PasteBox />
        <Button icon="upload" onClick={() => picker.current?.click()}>
          Choose files
        </Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            addFiles(currentTarget.files ?? []);
            currentTarget.value = "";
          }}
        />
      </div>
      <UndoBar />
      {dragging && (
        <div class="intake-overlay">
          <Icon name="upload" /> Drop to compare
        </div>
      )}
    </div>
  );
}
