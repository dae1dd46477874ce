import { useEffect, useState } from "preact/hooks";
import { href, useRoute } from "../lib/router.ts";
import { Button } from "../ui/index.ts";
import { apiModules, groups, placeOf } from "./contents.ts";
import { SearchBox } from "./Search.tsx";

/** On a phone the list folds away behind a button. */
export function Sidebar({ query }: { query: string }) {
  const { path } = useRoute();
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [path, query]);
  const link = (place: string, text: string) => (
    <a key={place} href={href(place)} aria-current={place === (path ? `docs/${path}` : "docs") && !query ? "page" : undefined} onClick={() => setOpen(false)}>
      {text}
    </a>
  );
  return (
    <div class="docs-sidebar">
      <SearchBox query={query} />
      <Button icon="chevron" aria-expanded={open} aria-controls="docs-contents" onClick={() => setOpen(!open)}>Contents</Button>
      <nav id="docs-contents" aria-label="Docs">
        {link("docs", "Overview")}
        {link("docs/playground", "Playground")}
        {link("docs/api", "API reference")}
        {/^api\b/.test(path) && <div class="docs-modules">{apiModules.map(({ slug, title }) => link(`docs/api/${slug}`, title))}</div>}
        {groups.map(({ title, pages }) => (
          <div key={title} role="group" aria-label={title}>
            <p>{title}</p>
            {pages.map((page) => link(placeOf(page.slug), page.title))}
          </div>
        ))}
      </nav>
    </div>
  );
}
