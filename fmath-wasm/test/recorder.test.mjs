// What the recorder keeps, what it refuses, and what it notes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { Writable } from "node:stream";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { quat, session, transform, vec3 } from "fmath-wasm";
import { diff, optional, Recorder, stateHash } from "fmath-wasm/trace";

const folder = mkdtempSync(path.join(tmpdir(), "fmath-recorder-"));
after(() => rmSync(folder, { recursive: true }));

const world = (fields) => (game, dump) => dump.one("world", game, fields);
const start = (describe, initial, options) =>
  new Recorder({ device: "a", session: session.create(1, 60), describe, initial, ...options });
const counter = (options) => start(world({ count: "u32" }), { count: options?.startTick ?? 0 }, options);
const parse = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));
const compare = (...texts) => diff(texts.map((data, index) => ({ name: `file ${index}`, data })));

function count(recorder, from, to, error = 0) {
  for (let tick = from; tick <= to; tick++) recorder.record(tick, [1], { count: tick + error });
  return recorder;
}

test("a save is of the moment of its call, and is written in few pieces", async () => {
  const recorder = count(counter({ keepStates: 120 }), 1, 10_000);
  const expected = recorder.text(10_000);
  assert.equal(parse(expected).filter(({ state }) => state).length, 120);
  const [lines, chunks, mixed] = [1, 2, 3].map(() => recorder.lines(10_000));
  const saving = writeFile(path.join(folder, "long.jsonl"), recorder.lines(10_000));
  count(recorder, 9_990, 10_500, 1);
  recorder.dispose();
  await saving;
  assert.ok(readFileSync(path.join(folder, "long.jsonl"), "utf8") === expected);
  assert.deepEqual([...lines], expected.split(/(?<=\n)/));
  const pieces = [];
  for await (const piece of chunks) pieces.push(piece);
  assert.ok(pieces.length > 1 && pieces.length < 5);
  let text = mixed.next().value;
  for await (const piece of mixed) text += piece;
  assert.ok(text === expected);
});

test("a late joiner raises no false alarm, with a start tick or without", () => {
  const host = count(counter(), 1, 520).text(520);
  for (const [startTick, first] of [[undefined, 501], [500, 500]]) {
    const late = count(start(world({ count: "u32" }), { count: 500 }, { startTick }), 501, 520).text(520);
    assert.equal(parse(late)[1].tick, first);
    assert.equal(compare(host, late).same, true);
  }
  const wrong = count(start(world({ count: "u32" }), { count: 499 }, { startTick: 500 }), 501, 520);
  assert.equal(compare(host, wrong.text(520)).divergence.tick, 500);
});

test("a description that would record nothing is refused", async () => {
  const one = world({ count: "u32" });
  for (const [describe, cause] of [
    [({ count }) => ({ count }), /returned an object/],
    [(game, dump) => (one(game, dump), { more: 1 }), /returned an object/],
    [function* (game, dump) { yield one(game, dump); }, /returned an object/],
    [async (game, dump) => one(await game, dump), /is async/],
    [async () => assert.fail(), /is async/],
    [() => {}, /named no field/],
    [({ count }) => [count], /named no field/],
    [world({}), /named no field/],
    [world(), /an object with the type of each field/],
  ]) {
    assert.throws(() => start(describe, { count: 0 }), cause);
    assert.throws(() => stateHash(describe, { count: 0 }), cause);
  }
  assert.equal(stateHash((game, dump) => [one].map((part) => part(game, dump)), { count: 0 }), stateHash(one, { count: 0 }));
});

test("a type that would lose part of a value is refused", () => {
  for (const [type, value, cause] of [
    ["vec2", vec3.create(), /value of world: its z would be lost/],
    ["unit2", vec3.create(), /its z would be lost/],
    ["vec3", quat.create(), /its w would be lost/],
    ["unit3", quat.create(), /its w would be lost/],
    ["f32", 0.1, /got 0\.1\. Declare it "f64"/],
    ["f32", 1e300, /"f64"/],
    ["f32", 2 ** 24 + 1, /"f64"/],
    ["f64", "1", /a number/],
    [["u32"], new Set([1]), /an array/],
    [["u32"], [1, undefined], /value\[\] of world/],
    [["u32", "u32"], [1, 2], /expected one of/],
    [{ inner: "u32" }, undefined, /an object/],
  ]) {
    assert.throws(() => stateHash(world({ value: type }), { value }), cause);
  }
});

const rawsOf = (type, value) => parse(start(world({ value: type }), { value }).text(0))[1].state[0][2];

test("floats keep their bits, and every NaN is the one that Rust records", () => {
  const [odd] = new Float64Array(BigUint64Array.of(0xfff8_0000_dead_beefn).buffer);
  for (const nan of [NaN, odd]) {
    assert.deepEqual([rawsOf("f32", nan), rawsOf("f64", nan)], [[0x7fc0_0000], [0, 0x7ff8_0000]]);
  }
  assert.deepEqual([rawsOf("f32", -0), rawsOf("f64", 1 + 2 ** -52)], [[2 ** 31], [1, 0x3ff0_0000]]);
  const traces = [0, 2 ** -56].map((error) => {
    const recorder = start(world({ drift: "f64" }), { drift: 0.1 });
    for (let tick = 1; tick <= 110; tick++) recorder.record(tick, [0], { drift: 0.1 + (tick >= 100 ? error : 0) });
    return recorder.text(110);
  });
  const { tick, fields } = compare(...traces).divergence;
  assert.deepEqual([tick, fields[0].field, fields[0].values[1].decimal], [100, "drift", "0.10000000000000002"]);
});

test("nested, array and optional fields are laid out as in Rust, and named in full", () => {
  const types = { items: [{ type: "u32", charges: optional("i32") }], aim: optional({ at: "vec3" }), grid: [["u32"]] };
  const newGame = () => ({ items: [{ type: 3 }, { type: 4, charges: -1 }], aim: null, grid: [Uint8Array.of(7, 8), []] });
  const [{ kinds, version }, { state }] = parse(start(world(types), newGame()).text(0));
  assert.equal(version, 2);
  assert.equal(
    kinds[0].fields.map(({ name, type }) => `${name}:${type}`).join(" "),
    "items:list items[].type:u32 items[].charges:optional items[].charges?:i32 aim:optional aim?.at:vec3 grid:list grid[]:list grid[][]:u32",
  );
  assert.deepEqual(state[0][2], [2, 3, 0, 4, 1, -1, 0, 2, 2, 7, 8, 0]);
  for (const [field, change] of [
    ["items[1].charges", (game) => game.items[1].charges--],
    ["items.length", (game) => game.items.pop()],
    ["aim.present", (game) => (game.aim = { at: vec3.create() })],
    ["grid[0][1]", (game) => game.grid[0][1]++],
  ]) {
    const traces = [() => {}, change].map((step) => {
      const game = newGame();
      const recorder = start(world(types), game);
      step(game);
      recorder.record(1, [0], game);
      return recorder.text(1);
    });
    assert.deepEqual(compare(...traces).divergence.fields.map((row) => row.field), [field]);
  }
});

test("properties that are not described are noted, and those that hold the entities are not", () => {
  const [boss, player] = [{ health: 1 }, { health: 1, ammo: 2, cooldown: 0, bag: [{ size: 1, wear: 2 }], draw() {} }];
  const game = { round: 1, players: new Map([[3, player]]), level: { boss, timer: 0 }, shots: [], pool: [{ health: 0 }], heap: [] };
  const describe = (_, dump) => {
    dump.kind("player", game.players, { health: "i32", bag: [{ size: "u32" }] });
    dump.kind("gunner", game.players, { ammo: "u32" });
    dump.one("boss", boss, { health: "i32" });
    dump.kind("shot", [...game.shots, ...game.pool].filter(({ health }) => health).entries(), { health: "i32" });
  };
  const recorder = start(describe, game);
  const noted = () => parse(recorder.text(0))[0].undescribed.toSorted();
  const always = ["game.level.timer", "game.round", "gunner.cooldown", "player.bag[].wear", "player.cooldown"];
  assert.deepEqual(noted(), [...always, "game.pool"].toSorted());
  game.shots.push({ health: 1, owner: player });
  game.heap.push(5);
  game.pool[0].health = 1;
  for (let tick = 1; tick <= 60; tick++) recorder.record(tick, [0], game);
  assert.deepEqual(noted(), [...always, "game.heap", "shot.owner"].toSorted());
});

test("when states part on equal inputs, the diff names what was not described, also from a stream", () => {
  const traces = [0, 1].map((error) => {
    const game = { count: 0 };
    const recorder = start(world({ count: "u32" }), game);
    let streamed = "";
    for (let tick = 1; tick <= 9; tick++) {
      if (tick === 4) game.bonus = error;
      game.count += tick === 7 ? game.bonus : 1;
      recorder.record(tick, [0], game);
      recorder.stream(tick, (text) => (streamed += text));
    }
    return [recorder.text(9), streamed];
  });
  for (const way of [0, 1]) {
    const { divergence, text } = compare(traces[0][way], traces[1][way]);
    assert.deepEqual([divergence.tick, divergence.undescribed], [7, ["world.bonus"]]);
    assert.match(text, /not described: world\.bonus/);
  }
});

test("a stream gets each confirmed tick once, also after its sink has thrown", () => {
  const expected = count(counter(), 1, 3000).text(3000);
  const recorder = counter({ keepStates: 20 });
  let text = "";
  const writable = new Writable({ write: (chunk, _, done) => ((text += chunk), done()) });
  for (let tick = 10; tick <= 3000; tick += 10) {
    count(count(recorder, tick - 9, tick), tick + 1, tick + 8, 1);
    if (tick % 70 === 0) assert.throws(() => recorder.stream(tick, () => assert.fail("disk full")), /disk full/);
    else recorder.stream(tick, tick % 20 ? writable : (piece) => (text += piece));
  }
  assert.ok(text === expected);
  assert.deepEqual([recorder.hash(2000), recorder.hash(2401)], [undefined, parse(expected)[2402].hash]);
  assert.throws(() => count(recorder, 3000, 3000, 1), /tick 3000 has been streamed/);
  assert.throws(() => recorder.stream(3000, "file.jsonl"), /a function or a writable stream/);
});

test("a recorder can be disposed of, twice over", () => {
  const recorder = counter();
  recorder[Symbol.dispose]();
  recorder[Symbol.dispose]();
  assert.throws(() => recorder.hash(0), /disposed/);
});

test("out of memory, it says so and can still save; disposing and streaming need no more", () => {
  const script = fileURLToPath(new URL("out-of-memory.mjs", import.meta.url));
  const file = path.join(folder, "full.jsonl");
  const run = spawnSync(process.execPath, ["--wasm-max-mem-pages=256", script, file], { encoding: "utf8" });
  assert.equal(run.status, 0, run.stderr);
  const { message, last, hash, streamed } = JSON.parse(run.stdout);
  assert.match(message, /out of memory.*can still be saved/);
  const ticks = parse(readFileSync(file, "utf8")).slice(1);
  assert.ok(last > 100 && ticks.every(({ tick, state }, index) => tick === index && state.length === 1));
  assert.deepEqual([ticks.length, ticks.at(-1).hash, streamed], [last + 1, hash, 4 * last]);
});

test("a transform is recorded as in Rust, and the diff names its part", () => {
  const play = (hand) => {
    const recorder = start(world({ hand: "transform" }), { hand: transform.IDENTITY });
    recorder.record(1, [0], { hand });
    return recorder.text(1);
  };
  const hand = { position: { x: 1, y: 2, z: 3 }, rotation: { x: 4, y: 5, z: 6, w: 7 } };
  const [header, , tick] = parse(play(hand));
  assert.deepEqual(header.kinds[0].fields, [{ name: "hand", type: "transform" }]);
  assert.deepEqual(tick.state, [["world", 0, [1, 2, 3, 4, 5, 6, 7]]]);
  const turned = { ...hand, rotation: { ...hand.rotation, w: 8 } };
  assert.match(compare(play(hand), play(turned)).text, /hand\.rotation\.w/);
});

test("an entity gives the same words whatever its order of properties, its class and its container", () => {
  const types = { a: "i32", b: ["vec3"], c: "bool", d: "angle" };
  const [a, c, d] = [-1, true, 2 ** 32 - 1];
  const b = Array.from({ length: 500 }, (_, index) => vec3.create(index, 1, 2));
  const expected = [a, 500, ...b.flatMap(({ x }) => [x, 1, 2]), 1, d];
  class Hidden {
    c = c;
    get a() { return a; }
  }
  const entities = [{ a, b, c, d }, { d, c, b, a }, { a, x: 0, c, b, d }, Object.assign(new Hidden(), { b, d }), Object.create({ a, b, c, d })];
  const ways = [
    (dump, list) => dump.array("unit", list, types),
    (dump, list) => dump.kind("unit", list.entries(), types),
    (dump, list) => dump.kind("unit", new Map([...list.entries()].toReversed()), types),
  ];
  for (const way of ways) {
    const recorder = start((list, dump) => way(dump, list), []);
    for (const [tick, list] of [entities, [], [], entities].entries()) {
      assert.equal(recorder.record(tick + 1, [-(2 ** 53) + 1, [2 ** 40, -1], []], list), stateHash((_, dump) => way(dump, list), list));
      const { inputs, state } = parse(recorder.text(9)).at(-1);
      assert.deepEqual([inputs, state], [[-(2 ** 53) + 1, [2 ** 40, -1], []], list.map((_, id) => ["unit", id, expected])]);
    }
    assert.deepEqual(parse(recorder.text(0))[0].undescribed, ["unit.x"]);
  }
  assert.throws(() => stateHash((_, dump) => dump.array("unit", new Set(), types), {}), /an array of entities/);
});

test("any change to the types is seen, also in the same object, and a refusal leaves no mark", () => {
  const game = { a: 1, b: 1, list: [1], inner: { a: 1, b: 1 } };
  const newTypes = () => ({ a: "i32", list: ["u32"], inner: optional({ a: "i32" }) });
  for (const change of [
    (types) => (types.a = "fixed"),
    (types) => (types.b = "i32"),
    (types) => delete types.inner,
    (types) => delete types.a && (types.a = "i32"),
    (types) => delete types.inner && Object.setPrototypeOf(types, newTypes()),
    (types) => (types.list[0] = "i32"),
    (types) => (types.inner = { a: "i32" }),
    (types) => (types.inner["?"] = { b: "i32" }),
    (_, names) => (names[1] = "third"),
    (_, names) => names.push("third"),
    (_, names) => names.pop(),
  ]) {
    let [types, names] = [newTypes(), ["first", "second"]];
    const recorder = start((_, dump) => names.map((name) => dump.one(name, game, types)), game);
    const hash = recorder.record(1, [0], game);
    change(types, names);
    assert.throws(() => recorder.record(2, [0], game), /the same on every tick/);
    [types, names] = [newTypes(), ["first", "second"]];
    assert.equal(recorder.record(2, [0], game), hash);
  }
});

test("a description may hash or record while it runs", () => {
  const plain = world({ count: "u32" });
  let inner = () => {};
  const describe = (game, dump) => {
    plain(game, dump);
    if (game.count === 1) inner();
  };
  const recorder = start(describe, { count: 0 });
  const expected = stateHash(plain, { count: 1 });
  inner = () => [stateHash(describe, { count: 2 }), recorder.record(1, [0], { count: 3 })];
  assert.deepEqual([stateHash(describe, { count: 1 }), recorder.record(1, [0], { count: 1 })], [expected, expected]);
});
