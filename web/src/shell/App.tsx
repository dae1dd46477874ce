import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { useJob } from "../lib/jobs.ts";
import { href, resume, useRoute } from "../lib/router.ts";
import { messageOf } from "../lib/serve.ts";
import { chooseTheme, useTheme } from "../lib/theme.ts";
import { Button, Notice, Page } from "../ui/index.ts";
import "./shell.css";

interface View {
  name: string;
  title: string;
  load(): Promise<{ default: ComponentType }>;
}

const VIEWS: View[] = [
  { name: "determinism", title: "Determinism", load: () => import("../determinism/index.tsx") },
  { name: "precision", title: "Precision", load: () => import("../precision/index.tsx") },
  { name: "replay", title: "Replay", load: () => import("../replay/index.tsx") },
  { name: "level", title: "Level", load: () => import("../level/index.tsx") },
  { name: "docs", title: "Docs", load: () => import("../docs/index.tsx") },
];

function LoadedView({ view }: { view: View }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const module = useJob(view.load, [view]);
  if (crash || module.status === "failed") {
    return (
      <Page title={view.title}>
        <Notice tone="bad" action={<Button onClick={() => location.reload()}>Reload</Button>}>
          This view stopped: {module.status === "failed" ? module.message : messageOf(crash)}
        </Notice>
      </Page>
    );
  }
  return module.status === "done" ? <module.value.default /> : null;
}

function NotFound() {
  return (
    <Page title="No such page" note="The address may have been cut short.">
      <a href={href("determinism")}>Go to the first page</a>
    </Page>
  );
}

function ThemeSwitch() {
  const other = useTheme() === "dark" ? "light" : "dark";
  const icon = other === "dark" ? "moon" : "sun";
  return <Button variant="quiet" icon={icon} aria-label={`Switch to the ${other} theme`} onClick={() => chooseTheme(other)} />;
}

export function App() {
  const route = useRoute();
  const view = VIEWS.find(({ name }) => name === route.view);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${view?.title ?? "No such page"} · fmath`;
    scrollTo(0, 0);
  }, [view]);

  return (
    <>
      <header class="top-bar">
        <button type="button" class="button skip" onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <a class="brand" href={href("determinism")}>
          <img src="./icon.svg" alt="" width={24} height={24} />
          fmath
        </a>
        <nav aria-label="Views">
          {VIEWS.map(({ name, title }) => (
            <a key={name} href={name === view?.name ? href(name) : resume(name)} aria-current={name === view?.name ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main ref={main} tabIndex={-1}>
        {view ? <LoadedView key={view.name} view={view} /> : <NotFound />}
      </main>
    </>
  );
}
