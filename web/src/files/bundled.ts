import type { NamedBlob } from "../engine/files.ts";
import { siteFile } from "../lib/load.ts";

const URLS = import.meta.glob<string>("../../../golden/**/*.json", { query: "?url", import: "default", eager: true });

export interface Bundled {
  name: string;
  /** Each file is named for its device. */
  device: string;
  load(): Promise<NamedBlob>;
}

/** The device reports that are kept in `golden/` and shipped with the site. */
export const BUNDLED: Bundled[] = Object.entries(URLS).map(([path, url]) => {
  const name = path.replaceAll("../", "");
  const blob = siteFile(url, name);
  return { name, device: name.replace(/^.*\/|\.json$/g, ""), load: async () => ({ name, blob: await blob() }) };
});
