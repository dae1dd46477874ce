import { useRef } from "preact/hooks";
import type sources from "virtual:docs/sources";
import { download } from "../lib/share.ts";
import { Button } from "../ui/index.ts";
import { Loaded } from "./Loaded.tsx";
import type { SourceFile } from "./model.ts";
import { Sheet } from "./Sheet.tsx";

const nameOf = (path: string) => path.split("/").at(-1)!;

function Listing({ path, html }: SourceFile) {
  const code = useRef<HTMLElement>(null);
  return (
    <section aria-label={path}>
      <div class="heading">
        <p>In the repository: <code>{path}</code></p>
        <Button icon="download" onClick={() => download(nameOf(path), code.current!.textContent)}>Download</Button>
      </div>
      <pre tabIndex={0}><code ref={code} dangerouslySetInnerHTML={{ __html: html }} /></pre>
    </section>
  );
}

/** A file or folder that the manual links to, as it was when the site was built. */
export function Source({ entry: { target, load } }: { entry: (typeof sources)[number] }) {
  return (
    <Loaded load={load}>
      {({ default: files }) => (
        <Sheet title={nameOf(target)}>
          <div class="docs-prose docs-source">
            <h1>{nameOf(target)}</h1>
            {files.map((file) => <Listing key={file.path} {...file} />)}
          </div>
        </Sheet>
      )}
    </Loaded>
  );
}
