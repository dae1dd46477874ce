// `npm start [-- --port N] [--host ADDRESS]`: builds the dashboard and serves it.
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/parts.mjs";
import { main, root } from "./lib/run.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { port: { type: "string" }, host: { type: "string" } } });
  const { port, host = "127.0.0.1" } = values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Error(`--port takes a number up to 65535, not "${port}"`);
  }
  await build("site");

  // Imported late, because on a fresh clone the build has only just installed it.
  const { preview } = await import("vite");
  // A port that was asked for is used or refused; the default moves on to the next free one.
  const listen = port === undefined ? { port: 5173 } : { port: Number(port), strictPort: true };
  const server = await preview({ root: path.join(root, "web"), preview: { host, ...listen } });
  const { local = [], network = [] } = server.resolvedUrls ?? {};
  for (const url of [...local, ...network]) console.log(`The fmath dashboard is at ${url}`);
});
