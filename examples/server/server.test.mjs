import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { connect as connectTcp } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { rng, validate } from "fmath-wasm";
import { diff } from "fmath-wasm/trace";
import { WebSocket } from "ws";
import { faultyStep, runBot } from "./bot.ts";
import { Client } from "./client.ts";
import { ALL_BUTTONS, createGame, HEADER, step } from "./game.ts";
import { CLOSE, MAX_MESSAGE_BYTES, MAX_PREDICTION, MAX_TRACE_LENGTH, TRACE_PIECE } from "./protocol.ts";
import { Rollback } from "./rollback.ts";
import { startServer } from "./server.ts";

const check = (name, body) => test(name, { timeout: 120_000 }, body);

async function scratch(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "fmath-server-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** A server on a free loopback port. `event(type)` gives the first event of that type, past or to come. */
async function serve(t, options, start = startServer) {
  const [events, emitter] = [[], new EventEmitter()];
  const onEvent = (event) => {
    events.push(event);
    emitter.emit(event.type, event);
  };
  const traceFolder = await scratch(t);
  const server = await start({ port: 0, ticks: 30, traceFolder, timeoutMs: 60_000, onEvent, ...options });
  t.after(() => server.close());
  const event = async (type) => events.find((seen) => seen.type === type) ?? (await once(emitter, type))[0];
  return { ...server, events, event, traceFolder };
}

/** A client that sends only what the test tells it to. */
async function connect(url, options) {
  const socket = new WebSocket(url, options);
  const closed = new Promise((done) => socket.on("close", (code, reason) => done({ code, reason: String(reason) })));
  await once(socket, "open");
  const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  const next = async () => JSON.parse((await once(socket, "message"))[0]);
  return { socket, send, next, closed };
}

const hello = (name = "manual") => ({ type: "hello", name, header: HEADER });
const bots = (url, count, options = () => ({})) =>
  Promise.all(Array.from({ length: count }, (_, i) => runBot({ url, name: `bot-${i}`, latencyMs: 30, ...options(i) })));
const agreeing = ({ players }) => players.filter(({ agreed }) => agreed).map(({ name }) => name).sort();

/** A client whose first hash is wrong, so that the server waits for its trace. */
async function claimDesync(url) {
  const client = await connect(url);
  client.send(hello());
  await client.next();
  client.send({ type: "input", tick: 1, input: 0 });
  await client.next();
  client.send({ type: "hash", tick: 1, hash: "0".repeat(16) });
  return client;
}

check("once the guesses hold, rollback gives the state of a game that never guessed", () => {
  const random = rng.create(7);
  const plain = createGame(8, 3);
  const rollback = new Rollback({ players: 8, seed: 3, slot: 2 }, step);
  for (let round = 0; round < 400; round++) {
    const others = Array.from({ length: 8 }, () => rng.below(random, ALL_BUTTONS + 1));
    const ticks = Array.from({ length: rng.range(random, 1, MAX_PREDICTION + 1) }, () =>
      others.with(2, rng.below(random, ALL_BUTTONS + 1)),
    );
    for (const inputs of ticks) {
      rollback.predict(inputs[2]);
      step(plain, inputs);
    }
    assert.equal(rollback.canPredict, ticks.length < MAX_PREDICTION);
    for (const inputs of ticks) {
      rollback.confirm(inputs);
      assert.deepEqual(rollback.predicted, plain);
    }
    assert.deepEqual(rollback.confirmed, plain);
  }
  assert.equal(rollback.rollbacks, 400);
  assert.ok(plain.players.some(({ falls }) => falls > 0));
  assert.equal(validate.total(), 0);
});

check("eight clients with delayed inputs roll back, and agree on every hash", async (t) => {
  const server = await serve(t, { players: 8, ticks: 180 });
  assert.match(server.url, /^ws:\/\/127\.0\.0\.1:/);
  const results = await bots(server.url, 8, (i) => ({ latencyMs: 10 + 8 * i }));
  const ended = await server.event("ended");
  assert.equal(agreeing(ended).length, 8);
  const traces = results.map(({ client, code }, i) => {
    const { rollback, recorder } = client.playing;
    assert.equal(code, CLOSE.finished);
    assert.ok(rollback.rollbacks > 0);
    assert.equal(recorder.hash(180), ended.hash);
    assert.deepEqual(rollback.predicted, rollback.confirmed);
    return { name: `bot-${i}`, data: recorder.text(180) };
  });
  assert.equal(diff(traces).same, true);
  assert.deepEqual(await readdir(server.traceFolder), []);
  assert.equal(validate.total(), 0);
});

check("a wrong header is refused with the value that differs, and takes no seat", async (t) => {
  const server = await serve(t, { players: 1 });
  const names = { formatVersion: "format version", mathFingerprint: "math fingerprint", buildId: "build id", tickRate: "tick rate" };
  for (const [field, name] of Object.entries(names)) {
    const header = { ...HEADER, [field]: 4_000_000_000 };
    const { code, reason } = await runBot({ url: server.url, name: "other", header });
    assert.equal(code, CLOSE.refused);
    assert.equal(reason, `${name} differs: ours is ${HEADER[field]}, theirs is 4000000000`);
  }
  assert.ok(server.events.every(({ type }) => type === "refused"));
});

check("a client refuses a server with a wrong header", () => {
  const start = { type: "start", header: { ...HEADER, tickRate: 30 }, slot: 0, players: 1, seed: 0, ticks: 1 };
  assert.throws(() => new Client({ name: "a", send() {} }).receive(JSON.stringify(start)), /tick rate differs/);
});

check("a bad first message ends that connection only", async (t) => {
  const server = await serve(t, { players: 1, ticks: 3 });
  const cases = [
    ["{oops", /not a JSON object/],
    ["null", /not a JSON object/],
    ["[".repeat(100_000), /not a JSON object/],
    [{ type: "launch" }, /bad type/],
    [{ ...hello(), header: null }, /bad header/],
    [hello("../../etc"), /bad name/],
    [hello("a\u001b[2J"), /bad name/],
    [{ type: "input", tick: 1, input: 0 }, /expected a hello/],
  ];
  for (const [message, reason] of cases) {
    const client = await connect(server.url);
    client.send(message);
    assert.match((await client.closed).reason, reason);
  }
  const oversized = await connect(server.url);
  oversized.send("x".repeat(MAX_MESSAGE_BYTES + 1));
  assert.equal((await oversized.closed).code, 1009);
  assert.equal((await runBot({ url: server.url, name: "Zoë" })).code, CLOSE.finished);
});

check("a match goes on without those who send nonsense or disconnect", async (t) => {
  const server = await serve(t, { players: 8, ticks: 60 });
  const input = (tick, buttons = 0) => ({ type: "input", tick, input: buttons });
  const misdeeds = [
    [["{oops"], /malformed/],
    [[input(1, 1.5)], /bad input/],
    [[input(1), input(1)], /out of order/],
    [Array.from({ length: MAX_PREDICTION + 1 }, (_, i) => input(i + 1)), /too far ahead/],
    [[{ type: "trace", text: "" }], /unexpected trace/],
  ];
  const dropped = misdeeds.map(async ([messages, reason]) => {
    const client = await connect(server.url);
    client.send(hello());
    await client.next();
    messages.forEach(client.send);
    assert.match((await client.closed).reason, reason);
  });
  const cable = new AbortController();
  const stepThenUnplug = (game, inputs) => {
    step(game, inputs);
    if (game.tick === 20) cable.abort();
  };
  await Promise.all([...dropped, bots(server.url, 3, (i) => (i === 2 ? { signal: cable.signal, step: stepThenUnplug } : {}))]);
  assert.deepEqual(agreeing(await server.event("ended")), ["bot-0", "bot-1"]);
  assert.equal(server.events.find(({ type, name }) => type === "left" && name === "bot-2").reason, "disconnected");
});

check("a silent client is dropped, before its hello and in a match", async (t) => {
  const server = await serve(t, { players: 1, timeoutMs: 1000 });
  const [mute, idle] = [await connect(server.url), await connect(server.url)];
  idle.send(hello());
  assert.equal((await mute.closed).reason, "timed out waiting for a hello");
  assert.equal((await idle.closed).reason, "timed out waiting for an input");
});

check("a client that never answers gives up its place when it is dropped", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const deaf = [];
  t.after(() => deaf.forEach(({ socket }) => socket.terminate()));
  const server = await serve(t, { players: 1, timeoutMs: 5000 });
  deaf.push(...(await Promise.all(Array.from({ length: 256 }, () => connect(server.url)))));
  for (const { socket } of deaf) socket.pause();
  await assert.rejects(connect(server.url), /503/);
  t.mock.timers.tick(5000);
  const next = await connect(server.url);
  next.socket.close();
  await next.closed;
  // Time stands still from here, so this would never return if it waited for their answers.
  t.mock.timers.tick(1000);
  await server.close();
});

check("a connection that asks for nothing is ended on time, and does not hold up closing", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const server = await serve(t, { players: 1, timeoutMs: 5000 });
  for (const end of [() => t.mock.timers.tick(5000), () => server.close()]) {
    const idle = connectTcp({ port: new URL(server.url).port, host: "127.0.0.1", signal: t.signal }).on("error", () => {});
    const closed = new Promise((done) => idle.on("close", done));
    await once(idle, "connect");
    // Connections are accepted in order, so the server has the idle one by the end of this.
    await assert.rejects(connect(server.url, { origin: "http://localhost:9999" }), /403/);
    await end();
    await closed;
  }
});

check("a web page connects only from a listed origin", async (t) => {
  const server = await serve(t, { players: 1, origins: ["http://localhost:5173"] });
  await assert.rejects(connect(server.url, { origin: "http://localhost:9999" }), /403/);
  await connect(server.url, { origin: "http://localhost:5173" });
});

check("a planted desync is named, its traces are saved, and the others play on", async (t) => {
  const server = await serve(t, { players: 8, ticks: 120 });
  const results = await bots(server.url, 8, (i) => (i === 5 ? { step: faultyStep(97) } : {}));
  assert.deepEqual([results[5].code, results[5].reason], [CLOSE.desync, "out of sync at tick 97"]);
  assert.equal(agreeing(await server.event("ended")).length, 7);

  const desync = await server.event("desync");
  assert.deepEqual([desync.name, desync.tick], ["bot-5", 97]);
  assert.match(desync.verdict, /97.*position\.x|position\.x.*97/);
  const { folder } = await server.event("saved");
  const files = ["server.jsonl", "client.jsonl"].map(async (name) => ({ name, data: await readFile(path.join(folder, name)) }));
  const { tick, fields } = diff(await Promise.all(files)).divergence;
  assert.equal(tick, 97);
  assert.deepEqual(
    fields.map(({ kind, id, field, values }) => [kind, id, field, values[1].raw - values[0].raw]),
    [["player", 0, "position.x", 1]],
  );
});

check("a desync is named in a game of 1,000 entities and of 10,000", async (t) => {
  // Inside the repository, where its imports are found.
  const target = fileURLToPath(new URL("../../target", import.meta.url));
  await mkdir(target, { recursive: true });
  for (const count of [1000, 10_000]) {
    const copy = await mkdtemp(path.join(target, "server-"));
    t.after(() => rm(copy, { recursive: true }));
    await cp(new URL(".", import.meta.url), copy, { recursive: true, filter: (file) => !file.endsWith("desyncs") });
    const rules = await readFile(path.join(copy, "game.ts"), "utf8");
    const crowd = `dump.kind("spectator", Array(${count}).fill(game.players[0]).entries(), { position: "vec3", facing: "quat" });`;
    assert.match(rules, /dump\.one/);
    await writeFile(path.join(copy, "game.ts"), rules.replace("dump.one", `${crowd} dump.one`));
    const [big, bot] = await Promise.all(["server.ts", "bot.ts"].map((file) => import(pathToFileURL(path.join(copy, file)))));
    const tick = count === 1000 ? 70 : 3;
    const server = await serve(t, { players: 1, ticks: 80 }, big.startServer);
    assert.equal((await bot.runBot({ url: server.url, name: "big", step: faultyStep(tick) })).code, CLOSE.desync);
    const { divergence, left_out } = (await server.event("desync")).diff;
    assert.deepEqual([divergence.tick, divergence.fields[0].field], [tick, "position.x"]);
    assert.equal(divergence.fields.length + left_out, count + 1);
  }
});

check("a trace without an end is cut off, and the report says so", async (t) => {
  const server = await serve(t, { players: 1 });
  const client = await claimDesync(server.url);
  for (let sent = 0; sent <= MAX_TRACE_LENGTH; sent += TRACE_PIECE) client.send({ type: "trace", text: "x".repeat(TRACE_PIECE) });
  assert.equal((await server.event("desync")).verdict, "The client's trace did not arrive: the trace is too long.");
  await server.event("saved");
});

check("a desync is still reported when the trace is rubbish and the folder cannot be written", async (t) => {
  const traceFolder = path.join(await scratch(t), "a-file");
  await writeFile(traceFolder, "");
  const server = await serve(t, { players: 1, traceFolder });
  const client = await claimDesync(server.url);
  client.send({ type: "trace", text: "rubbish\n" });
  assert.match((await server.event("desync")).verdict, /unusable/);
  assert.match((await server.event("not-saved")).reason, /a-file/);
});

check("the command plays a match, names a fault, and refuses a bad option", async (t) => {
  const main = fileURLToPath(new URL("main.ts", import.meta.url));
  const common = ["--import=tsx", main, "--port=0", "--ticks=30", `--traces=${await scratch(t)}`];
  const command = (...args) =>
    new Promise((done) => execFile(process.execPath, [...common, ...args], (error, out, err) => done(`${out}${err}exit ${error?.code ?? 0}`)));
  assert.match(await command(), /8 of 8 players agreed.*exit 0$/s);
  assert.match(await command("--fault=12"), /bot-1 is out of sync at tick 12.*position\.x.*Traces saved.*exit 1$/s);
  assert.equal(await command("--players=9"), 'error: --players must be a whole number from 1 to 8, not "9"\nexit 2');
});
