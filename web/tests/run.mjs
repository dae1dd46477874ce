// `npm test -w web [-- PREFIX...]`: runs `tests/*.test.*` against the site in `dist/`, one file at a time.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL(".", import.meta.url));
const prefixes = process.argv.length > 2 ? process.argv.slice(2) : [""];
const files = readdirSync(cwd).filter((file) => file.includes(".test.") && prefixes.some((prefix) => file.startsWith(prefix)));
if (files.length === 0) throw new Error(`no test file starts with ${prefixes.join(" or ")}`);
const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
process.exitCode = spawnSync(process.execPath, [...options, ...files], { cwd, stdio: "inherit" }).status ?? 1;
