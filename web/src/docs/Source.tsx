import { useRef } from "preact/hooks";
import type sources from "virtual:docs/sources";
import { download } from "../lib/share.ts";
import { Button } from "../ui/index.ts";
import { Loaded } from "./Loaded.tsx";
import { Sheet } from "./Sheet.tsx";

/** A file that the manual names, as it was when the site was built. */
export function Source({ file, load }: (typeof sources)[number]) {
  const code = useRef<HTMLElement>(null);
  const name = file.split("/").at(-1)!;
  return (
    <Loaded load={load}>
      {({ default: html }) => (
        <Sheet title={name}>
          <div class="docs-prose docs-source">
            <div class="heading">
              <div>
                <h1>{name}</h1>
                <p>In the repository: <code>{file}</code></p>
              </div>
              <Button icon="download" onClick={() => download(name, code.current!.textContent)}>Download</Button>
            </div>
            <pre tabIndex={0}><code ref={code} dangerouslySetInnerHTML={{ __html: html }} /></pre>
          </div>
        </Sheet>
      )}
    </Loaded>
  );
}
