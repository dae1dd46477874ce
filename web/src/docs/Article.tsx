import { href } from "../lib/router.ts";
import { orderedPages, placeOf } from "./contents.ts";
import { Loaded } from "./Loaded.tsx";
import type { Page } from "./model.ts";
import { Sheet } from "./Sheet.tsx";

type Entry = (typeof orderedPages)[number];

/** The editor is fetched only for a page that has an example. */
async function load(entry: Entry) {
  const page: Page = (await entry.load()).default;
  const playground = page.blocks.some((block) => "example" in block) ? await import("./playground/Example.tsx") : undefined;
  return { page, Example: playground?.Example };
}

function Neighbour({ entry, rel }: { entry?: Entry; rel: "prev" | "next" }) {
  if (!entry) return <span />;
  return (
    <a class="docs-tile" rel={rel} href={href(placeOf(entry.slug))}>
      <span>{rel === "prev" ? "Previous" : "Next"}</span>
      <strong>{entry.title}</strong>
    </a>
  );
}

/** A page of the manual. Its HTML was made from the repository's own Markdown when the site was built. */
export function Article({ entry }: { entry: Entry }) {
  const index = orderedPages.indexOf(entry);
  return (
    <Loaded load={() => load(entry)}>
      {({ page: { headings, blocks }, Example }) => (
        <Sheet title={entry.title} headings={Example ? undefined : headings.filter(({ depth }) => depth === 2 || depth === 3)}>
          {blocks.map((block) =>
            "html" in block ? (
              <div class="docs-prose" dangerouslySetInnerHTML={{ __html: block.html }} />
            ) : (
              Example && <Example source={block.example} parameter={`code-${block.example.id}`} />
            ),
          )}
          <nav class="docs-neighbours" aria-label="Previous and next page">
            <Neighbour rel="prev" entry={orderedPages[index - 1]} />
            <Neighbour rel="next" entry={orderedPages[index + 1]} />
          </nav>
        </Sheet>
      )}
    </Loaded>
  );
}
