// `npm run build [-- PART...]`: by default the npm package and the dashboard's static site.
import { build } from "./lib/parts.mjs";
import { main } from "./lib/run.mjs";

await main(() => build(...(process.argv.length > 2 ? process.argv.slice(2) : ["site"])));
