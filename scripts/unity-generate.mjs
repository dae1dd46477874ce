// `npm run unity:generate`: writes every generated file of the Unity package.
import { main } from "./lib/run.mjs";
import { translate } from "./lib/translation.mjs";
import { writeMetas } from "./lib/unity-metas.mjs";

await main(async () => {
  await translate();
  writeMetas();
});
