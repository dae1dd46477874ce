// `#/docs/PAGE`, `#/docs/api/MODULE`, `#/docs/source/FILE` and `#/docs/playground`, with `h` for an anchor and `q` for a search.
import sources from "virtual:docs/sources";
import { useRoute } from "../lib/router.ts";
import { Article } from "./Article.tsx";
import { apiModules, orderedPages } from "./contents.ts";
import "./docs.css";
import { Home, ModuleList, NotFound, Playground } from "./Overview.tsx";
import "./prose.css";
import { Reference } from "./Reference.tsx";
import { SearchResults } from "./Search.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { Source } from "./Source.tsx";

function Content({ path }: { path: string }) {
  if (path === "") return <Home />;
  if (path === "playground") return <Playground />;
  if (path === "api") return <ModuleList />;
  const module = apiModules.find(({ slug }) => path === `api/${slug}`);
  if (module) return <Reference slug={module.slug} />;
  const source = sources.find(({ file }) => path === `source/${file}`);
  if (source) return <Source {...source} />;
  const entry = orderedPages.find(({ slug }) => path.replace(/(\.md|\/)$/, "") === encodeURIComponent(slug));
  return entry ? <Article entry={entry} /> : <NotFound />;
}

export default function Docs() {
  const { path, params } = useRoute();
  const query = params.get("q") ?? "";
  return (
    <div class="docs">
      <Sidebar query={query} />
      <div class="docs-content">{query.trim() ? <SearchResults query={query} /> : <Content key={path} path={path} />}</div>
    </div>
  );
}
