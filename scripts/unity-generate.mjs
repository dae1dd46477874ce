// `npm run unity:generate`: writes every generated file of the Unity package.
import { copyFileSync } from "node:fs";
import { main } from "./lib/run.mjs";
import { translate } from "./lib/translation.mjs";
import { writeMetas } from "./lib/unity-metas.mjs";
import { CORPUS, CORPUS_ASSET } from "./lib/unity-probe.mjs";

await main(async () => {
  await translate();
  copyFileSync(CORPUS, CORPUS_ASSET);
  writeMetas();
});
