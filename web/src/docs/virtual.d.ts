// The modules that build/plugin.ts makes.

declare module "virtual:docs/pages" {
  const pages: (import("./model.ts").PageSummary & { load(): Promise<{ default: import("./model.ts").Page }> })[];
  export default pages;
}

declare module "virtual:docs/sources" {
  /** Each loads as highlighted HTML. */
  const sources: { file: string; load(): Promise<{ default: string }> }[];
  export default sources;
}

declare module "virtual:docs/modules" {
  const modules: import("./model.ts").PageSummary[];
  export default modules;
}

declare module "virtual:docs/api" {
  const modules: import("./model.ts").ApiModule[];
  export default modules;
}

declare module "virtual:docs/passages" {
  const passages: import("./model.ts").Passage[];
  export default passages;
}

declare module "virtual:docs/sandbox" {
  /** Relative to the site's page. */
  const url: string;
  export default url;
}
