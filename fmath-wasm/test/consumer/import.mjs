import { writeFileSync } from "node:fs";
import { run } from "./run.mjs";

writeFileSync(process.argv[2], await run());
