import MiniSearch from "minisearch";
import passages from "virtual:docs/passages";
import type { Passage } from "./model.ts";

export interface Hit extends Passage {
  /** The words that matched, in lower case. */
  terms: string[];
}

const MAX_QUERY = 100;

/** `lookRotation`, `look_rotation` and `look rotation` all give the same words. */
const words = (text: string) => text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
const squeezed = (text: string) => words(text).join("").toLowerCase();

const index = new MiniSearch({
  fields: ["title", "rust", "text", "page"],
  // Whole identifiers too, for those who type `lookrotation`.
  tokenize: (text) => [...words(text), ...(text.match(/\b\w*[a-z][A-Z_]\w*/g) ?? []).map(squeezed)],
  searchOptions: { tokenize: words, boost: { title: 4, rust: 3 }, prefix: true, combineWith: "AND" },
});
index.addAll(passages.map((passage, id) => ({ id, ...passage })));

export function search(fullQuery: string): Hit[] {
  const query = fullQuery.slice(0, MAX_QUERY);
  const exact = index.search(query);
  const results = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25 });
  const hits = results.map(({ id, terms }) => ({ ...passages[id]!, terms }));
  const wanted = squeezed(query);
  const isIt = (name = "") => [name, name.split(/\.|::/).at(-1)!].some((form) => squeezed(form) === wanted);
  // `normalize` is the name of one function here, and the Rust name of another.
  const rank = ({ title, rust }: Hit) => (isIt(title) ? 2 : Number(isIt(rust)));
  return hits.toSorted((a, b) => rank(b) - rank(a));
}
