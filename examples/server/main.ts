// The command line: `npm run server -- --help`.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { faultyStep, runBot } from "./bot.ts";
import { MAX_PLAYERS, TICK_RATE } from "./game.ts";
import { CLOSE } from "./protocol.ts";
import { type ServerEvent, startServer } from "./server.ts";

const USAGE = `Starts a rollback server, and bots that play a match on it.

  --players N    players in a match, up to ${MAX_PLAYERS} (${MAX_PLAYERS})
  --bots N       bots to start; with fewer than --players the server keeps running (all; 1 with --join)
  --ticks N      length of a match, at ${TICK_RATE} a second (600)
  --latency MS   the most that a bot's message is delayed, each way (40)
  --fault TICK   make the first bot miscompute by 1 raw at that tick
  --traces DIR   where the traces of a desync go (examples/server/desyncs)
  --port N       0 picks a free one (8787)
  --host ADDRESS the address to listen on (127.0.0.1)
  --origin URL   let this web page connect; may be repeated (none)
  --join URL     start only bots, and send them to that server`;

/** A trace or a close reason comes from a stranger, and must not steer the terminal or forge a line. */
const print = (line: string) => console.log(line.replace(/[\p{Cc}\p{Cf}]/gu, "\uFFFD"));

function linesFor(event: ServerEvent): string[] {
  switch (event.type) {
    case "refused":
      return [`Refused a client: ${event.reason}`];
    case "joined":
      return [`${event.name} joined`];
    case "left":
      return [`${event.name} left: ${event.reason}`];
    case "started":
      return [`Match started with ${event.names.join(", ")}`];
    case "desync":
      return [`${event.name} is out of sync at tick ${event.tick}`, `  ${event.verdict}`];
    case "saved":
      return [`  Traces saved in ${event.folder}`];
    case "not-saved":
      return [`  Traces not saved: ${event.reason}`];
    case "ended": {
      const agreed = event.players.filter((player) => player.agreed).length;
      return [
        `Match ended at tick ${event.ticks} with hash ${event.hash}`,
        `  ${agreed} of ${event.players.length} players agreed with the server on every tick`,
        `  Falls: ${event.players.map(({ name, falls }) => `${name} ${falls}`).join(", ")}`,
      ];
    }
  }
}

function readOptions() {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: {
      players: text, bots: text, ticks: text, latency: text, fault: text, traces: text, port: text, host: text, join: text,
      origin: { type: "string", multiple: true },
      help: { type: "boolean", short: "h" },
    },
  });
  function integer(name: "players" | "bots" | "ticks" | "latency" | "fault" | "port", min: number, max: number) {
    const value = values[name];
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new Error(`--${name} must be a whole number from ${min} to ${max}, not "${value}"`);
  }
  // To Node an empty host means every interface, and it is usually a shell variable that was not set.
  if (values.host === "") throw new Error("--host must not be empty");
  const players = integer("players", 1, MAX_PLAYERS) ?? MAX_PLAYERS;
  const ticks = integer("ticks", 1, 10 * 60 * TICK_RATE) ?? 600;
  return {
    ...values,
    players,
    ticks,
    bots: integer("bots", 0, players) ?? (values.join ? 1 : players),
    latency: integer("latency", 0, 1000) ?? 40,
    fault: integer("fault", 1, ticks),
    port: integer("port", 0, 65_535) ?? 8787,
    traces: values.traces ?? fileURLToPath(new URL("desyncs", import.meta.url)),
  };
}

async function runBots(url: string, { bots, latency, fault, join }: ReturnType<typeof readOptions>): Promise<void> {
  const games = Array.from({ length: bots }, async (_, index) => {
    const name = `${join ? "guest" : "bot"}-${index + 1}`;
    const step = fault && index === 0 ? faultyStep(fault) : undefined;
    return { name, ...(await runBot({ url, name, latencyMs: latency, step })) };
  });
  for (const { name, client, code, reason } of await Promise.all(games)) {
    print(`${name}: ${reason || "disconnected"}, after ${client.playing?.rollback.rollbacks ?? 0} rollbacks`);
    if (code !== CLOSE.finished) process.exitCode = 1;
  }
}

async function main(): Promise<void> {
  const options = readOptions();
  if (options.help) return console.log(USAGE);
  if (options.join) return runBots(options.join, options);

  const { host, port, players, ticks, traces, origin } = options;
  const onEvent = (event: ServerEvent) => linesFor(event).forEach(print);
  const server = await startServer({ host, port, players, ticks, traceFolder: traces, origins: origin, onEvent });
  print(`Listening on ${server.url}`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  await runBots(server.url.replace("//0.0.0.0:", "//127.0.0.1:"), options);
  if (options.bots === players) await server.close();
}

main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exit(2);
});
