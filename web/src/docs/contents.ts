// The order of the manual. A page that is not named here is listed all the same.
import modules from "virtual:docs/modules";
import pages from "virtual:docs/pages";

const ORDER = {
  Start: ["guide", "gameplay", "collision", "mover", "javascript", "examples", "config", "bevy"],
  Netcode: ["rollback", "server", "traces", "determinism"],
  Numbers: ["spec", "precision", "proof", "performance"],
  Tools: ["dashboard", "cli", "development", "extending"],
};

const named = Object.values(ORDER).flat();

export const groups = [
  ...Object.entries(ORDER).map(([title, slugs]) => ({ title, pages: slugs.flatMap((slug) => pages.filter((page) => page.slug === slug)) })),
  { title: "More", pages: pages.filter(({ slug }) => !named.includes(slug)) },
].filter((group) => group.pages.length > 0);

export const orderedPages = groups.flatMap((group) => group.pages);

const MODULE_ORDER = "fixed unit angle angleDelta turnRate trig vec2 vec3 unit2 unit3 quat rng batch session tuning validate".split(" ");
const rank = (slug: string) => (MODULE_ORDER.includes(slug) ? MODULE_ORDER.indexOf(slug) : MODULE_ORDER.length);

export const apiModules = modules.toSorted((a, b) => rank(a.slug) - rank(b.slug));

export const placeOf = (slug: string) => `docs/${encodeURIComponent(slug)}`;
