import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { href, useRoute } from "../lib/router.ts";
import type { Heading } from "./model.ts";

const anchored = (root: HTMLElement) => [...root.querySelectorAll<HTMLElement>("[data-anchor]")];

/** Where the reader was on each page and anchor, for Back. */
const positions = new Map<string, number>();
let cameByLink = true;
const clickedLink = ({ target }: Event) => (target instanceof Element ? target.closest("a") : null);
addEventListener("click", (event) => (cameByLink = clickedLink(event) !== null && clickedLink(event)?.hash !== location.hash));

/** Goes to the anchor in `?h=`, which stands in for a fragment, since the route has taken that. */
function useAnchor(root: { current: HTMLElement | null }): void {
  const { path, params } = useRoute();
  const anchor = params.get("h");
  useLayoutEffect(() => {
    const key = `${path}?${anchor}`;
    const target = anchored(root.current!).find(({ dataset }) => dataset.anchor === anchor);
    const remembered = cameByLink ? undefined : positions.get(key);
    cameByLink = false;
    const go = () => (remembered === undefined && target ? target.scrollIntoView() : scrollTo(0, remembered ?? 0));
    go();
    target?.focus({ preventScroll: true });

    // Images, fonts and output arrive later and push the place down, so hold on to it until the reader acts.
    const growth = new ResizeObserver(go);
    growth.observe(root.current!);
    const listeners = new AbortController();
    const options = { signal: listeners.signal, passive: true };
    for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => growth.disconnect(), options);
    const timer = setTimeout(() => growth.disconnect(), 3000);
    addEventListener("scroll", () => positions.set(key, scrollY), options);
    // A link to where we are changes no route, and should still bring the place back into view.
    addEventListener("click", (event) => clickedLink(event)?.hash === location.hash && (target ? target.scrollIntoView() : scrollTo(0, 0)), options);
    return () => {
      clearTimeout(timer);
      growth.disconnect();
      listeners.abort();
    };
  }, [path, anchor]);
}

function OnThisPage({ headings, root }: { headings: Heading[]; root: { current: HTMLElement | null } }) {
  const { path } = useRoute();
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const ids = new Set(headings.map(({ id }) => id));
    const listed = anchored(root.current!).filter(({ dataset }) => ids.has(dataset.anchor!));
    const update = () => setCurrent(listed.findLast((element) => element.getBoundingClientRect().top < 140)?.dataset.anchor);
    update();
    addEventListener("scroll", update, { passive: true });
    return () => removeEventListener("scroll", update);
  }, [headings]);
  return (
    <nav class="docs-toc" aria-label="On this page">
      <p>On this page</p>
      {headings.map(({ id, text, depth }) => (
        <a key={id} href={href(`docs/${path}`, { h: id })} data-depth={depth} aria-current={id === current ? "location" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

interface SheetProps {
  title: string;
  /** Listed beside the content. Without them, the content takes the whole width. */
  headings?: Heading[];
  children: ComponentChildren;
}

/** One page of the docs, once its content is there. */
export function Sheet({ title, headings, children }: SheetProps) {
  const root = useRef<HTMLElement>(null);
  useAnchor(root);
  useEffect(() => {
    document.title = `${title} · fmath`;
  }, [title]);
  return (
    <div class={headings ? "docs-sheet with-toc" : "docs-sheet"}>
      <article ref={root}>{children}</article>
      {headings && headings.length > 1 && <OnThisPage headings={headings} root={root} />}
    </div>
  );
}
