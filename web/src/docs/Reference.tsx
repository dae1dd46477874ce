import { href } from "../lib/router.ts";
import { Loaded } from "./Loaded.tsx";
import type { ApiModule } from "./model.ts";
import { Sheet } from "./Sheet.tsx";

function Module({ module: { slug, title, specifier, namespace, docHtml, items } }: { module: ApiModule }) {
  const headings = items.map(({ id, name }) => ({ id, text: namespace ? name : id, depth: 2 }));
  return (
    <Sheet title={`${title} · API`} headings={headings}>
      <div class="docs-prose">
        <h1>{title}</h1>
        <div dangerouslySetInnerHTML={{ __html: docHtml }} />
        {specifier && (
          <pre tabIndex={0}>
            <span class="hljs-keyword">import</span> {`{ ${namespace ?? "…"} }`} <span class="hljs-keyword">from</span>{" "}
            <span class="hljs-string">"{specifier}"</span>;
          </pre>
        )}
      </div>
      {items.map(({ id, name, rust, signatureHtml, docHtml }) => (
        <div key={id} class="docs-member" data-anchor={id} tabIndex={-1}>
          <h2><a class="docs-anchor" href={href(`docs/api/${slug}`, { h: id })}>{namespace ? name : id}</a></h2>
          <pre dangerouslySetInnerHTML={{ __html: signatureHtml }} />
          <div class="docs-prose" dangerouslySetInnerHTML={{ __html: docHtml }} />
          {rust && <p class="docs-rust">In Rust: <code>{rust}</code></p>}
        </div>
      ))}
    </Sheet>
  );
}

/** One module of the API reference. Its HTML was made from the package's declarations when the site was built. */
export function Reference({ slug }: { slug: string }) {
  return <Loaded load={() => import("virtual:docs/api")}>{(api) => <Module module={api.default.find((module) => module.slug === slug)!} />}</Loaded>;
}
