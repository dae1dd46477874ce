import { useRef } from "preact/hooks";
import { Button, DropAnywhere } from "../ui/index.ts";
import { PasteBox } from "./PasteBox.tsx";
import { addFiles } from "./reading.ts";
import { UndoBar } from "./Removal.tsx";
import "./files.css";

/** Takes files by picker, by a drop anywhere on the page, and by paste. `what` is such as "device reports". */
export function Intake({ what }: { what: string }) {
  const picker = useRef<HTMLInputElement>(null);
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
      </div>
      <UndoBar />
      <DropAnywhere picker={picker} multiple hint="Drop to compare" onFiles={addFiles} />
    </div>
  );
}
