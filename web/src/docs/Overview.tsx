// The pages that are not Markdown: the front page, the list of modules and the empty playground.
import { href } from "../lib/router.ts";
import { apiModules, groups, placeOf } from "./contents.ts";
import { Loaded } from "./Loaded.tsx";
import type { PageSummary } from "./model.ts";
import { Sheet } from "./Sheet.tsx";

const STARTER = `import { angle, fixed, quat, unit3, vec3 } from "fmath-wasm";
import { draw, show } from "playground";

// Walk 3.5 m/s for two seconds, turning 2° at every tick.
const stride = fixed.divInt(fixed.parse("3.5"), 60);
const turn = quat.create();
quat.angleAxis(turn, angle.fromDegrees(2), unit3.UP);

const [position, move] = [vec3.create(), vec3.create()];
const heading = unit3.clone(unit3.FORWARD);
const trail = [vec3.clone(position)];
for (let tick = 0; tick < 120; tick++) {
  quat.rotateUnit(heading, turn, heading);
  unit3.scale(move, heading, stride);
  vec3.add(position, position, move);
  trail.push(vec3.clone(position));
}

// The same raw integers on every machine.
show.vec3("position", position);
show.fixed("from the start", vec3.length(position));
draw.path("walk", trail);
draw.points("end", [position]);`;

const loadExample = () => import("./playground/Example.tsx");

function Tiles({ entries, place }: { entries: PageSummary[]; place(slug: string): string }) {
  return (
    <div class="docs-tiles">
      {entries.map(({ slug, title, summary }) => (
        <a key={slug} class="docs-tile" href={href(place(slug))}>
          <strong>{title}</strong>
          <span>{summary}</span>
        </a>
      ))}
    </div>
  );
}

const Modules = () => <Tiles entries={apiModules} place={(slug) => `docs/api/${slug}`} />;

export function Home() {
  return (
    <Sheet title="Docs">
      <div class="docs-prose">
        <h1>Docs</h1>
        <p>
          Fixed-point math that gives the same bits on every machine. Change the code below and run it against the real
          package, or go on to the <a href={href("docs/examples")}>examples</a> and the <a href={href("docs/api")}>API reference</a>.
        </p>
      </div>
      <Loaded load={loadExample}>
        {({ Example }) => <Example source={{ id: "walk", title: "A first walk", code: STARTER }} parameter="code-walk" />}
      </Loaded>
      {groups.map(({ title, pages }) => (
        <section key={title} class="docs-group">
          <h2>{title}</h2>
          <Tiles entries={pages} place={placeOf} />
        </section>
      ))}
    </Sheet>
  );
}

export function ModuleList() {
  return (
    <Sheet title="API reference">
      <div class="docs-prose">
        <h1>API reference</h1>
        <p>
          Everything that the npm package <code>fmath-wasm</code> exports, from its own type declarations, with the Rust name
          of each operation. For the Rust crate in full, run <code>cargo doc -p fmath --open</code>.
        </p>
      </div>
      <section class="docs-group"><Modules /></section>
    </Sheet>
  );
}

export function Playground() {
  return (
    <Sheet title="Playground">
      <div class="docs-prose">
        <h1>Playground</h1>
        <p>
          TypeScript against the real package, with validation on. See{" "}
          <a href={href("docs/examples", { h: "writing-your-own" })}>what a snippet can use</a>.
        </p>
      </div>
      <div class="docs-playground">
        <Loaded load={loadExample}>
          {({ Example }) => <Example source={{ id: "playground", title: "Playground", code: STARTER }} parameter="code" />}
        </Loaded>
      </div>
    </Sheet>
  );
}

export function NotFound() {
  return (
    <Sheet title="No such page">
      <div class="docs-prose">
        <h1>No such page</h1>
        <p>The docs have nothing at this address. Try the search, or go to <a href={href("docs")}>their first page</a>.</p>
      </div>
    </Sheet>
  );
}
