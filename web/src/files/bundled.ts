import type { NamedBlob } from "../engine/files.ts";

const URLS = import.meta.glob<string>("../../../golden/**/*.json", { query: "?url", import: "default", eager: true });

/** The device reports that are kept in `golden/` and shipped with the site. */
export const BUNDLED = Object.entries(URLS).map(([path, url]) => ({ name: path.replaceAll("../", ""), url }));

export async function fetchBundled({ name, url }: (typeof BUNDLED)[number]): Promise<NamedBlob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${name} did not load: the server answered ${response.status}`);
  return { name, blob: await response.blob() };
}
