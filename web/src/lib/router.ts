// All view state lives in the fragment, `#/view/path?key=value`, which no server ever sees.
import { Store, useStore } from "./store.ts";

export interface Route {
  view: string;
  /** What follows the view: `guide` in `#/docs/guide`. */
  path: string;
  params: URLSearchParams;
}

/** `null`, `undefined` and `""` leave a parameter out. */
export type Params = Record<string, string | number | null | undefined>;

function parse(): Route {
  const [, view = "", path = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view: view || "determinism", path, params: new URLSearchParams(query) };
}

const route = new Store(parse());
/** The fragment at which each view was last seen in this visit. */
const lastSeen = new Map([[route.value.view, location.hash]]);

function update(): void {
  const next = parse();
  lastSeen.set(next.view, location.hash);
  route.set(next);
}
addEventListener("hashchange", update);

export const useRoute = (): Route => useStore(route);

/** The fragment for a place such as `docs/guide`, for use in an `<a href>`. */
export function href(place: string, params: Params = {}): string {
  const kept = Object.entries(params).filter(([, value]) => value != null && value !== "");
  const query = new URLSearchParams(kept.map(([key, value]) => [key, String(value)])).toString();
  return `#/${place}${query && "?"}${query}`;
}

/** Use `replace` for continuous changes, such as typing, so that Back undoes whole steps. */
export function navigate(fragment: string, { replace = false } = {}): void {
  if (fragment === location.hash) return;
  if (replace) history.replaceState(null, "", fragment);
  else history.pushState(null, "", fragment);
  update();
}

/** Goes to a place in `view` if that is showing, or else when the user next opens its tab. */
export function sendTo(view: string, params: Params): void {
  if (route.value.view === view) return navigate(href(view, params));
  lastSeen.set(view, href(view, params));
  update();
}

/** The fragment that returns to a view as it was left. */
export const resume = (view: string): string => lastSeen.get(view) || href(view);

/** Changes some of the current view's parameters and keeps the others. */
export function setParams(changes: Params, options?: { replace?: boolean }): void {
  // Not `route`, which learns of a Back only some time after the address has changed.
  const { view, path, params } = parse();
  navigate(href(path ? `${view}/${path}` : view, { ...Object.fromEntries(params), ...changes }), options);
}

/** A whole-number parameter held to a range, since anyone can edit a URL. */
export function intParam(params: URLSearchParams, key: string, fallback: number, min: number, max: number): number {
  const text = params.get(key) ?? "";
  return /^-?\d+$/.test(text) ? Math.min(max, Math.max(min, Number(text))) : fallback;
}
