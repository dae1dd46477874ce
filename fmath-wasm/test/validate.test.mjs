import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as plain from "fmath-wasm";
import * as validating from "fmath-wasm/validate";

const { batch, fixed, quat, unit3, validate, vec3 } = validating;

let events;
beforeEach(() => {
  events = [];
  validate.reset();
  validate.setHandler((event) => events.push(event));
});

const CASES = [
  ["overflow", "fixed.add", () => fixed.add(fixed.MAX, fixed.ONE)],
  ["overflow", "vec3.sub", () => vec3.sub(vec3.create(), vec3.create(0, fixed.MIN, 0), vec3.ONE)],
  ["divisionByZero", "fixed.div", () => fixed.div(fixed.ONE, fixed.ZERO)],
  ["outOfDomain", "fixed.sqrt", () => fixed.sqrt(fixed.NEG_ONE)],
  ["zeroNormalized", "batch.normalize", () => batch.normalize(new Int32Array(3), new Int32Array(3))],
  ["invalidRotation", "quat.rotate", () => quat.rotate(vec3.create(), { x: 0, y: 0, z: 0, w: 1 }, vec3.ONE)],
];

for (const [kind, operation, cause] of CASES) {
  test(`${operation} reports ${kind} at its caller`, () => {
    cause();
    assert.deepEqual(
      events.map((event) => [event.kind, event.operation]),
      [[kind, operation]],
    );
    assert.match(events[0].location, /validate\.test\.mjs:\d+/);
    assert.deepEqual([validate.counts()[kind], validate.total()], [1, 1]);
  });
}

test("good calls and try forms report nothing", () => {
  fixed.add(fixed.ONE, fixed.ONE);
  fixed.tryDiv(fixed.ONE, fixed.ZERO);
  vec3.normalize(unit3.create(), vec3.ZERO);
  assert.equal(validate.total(), 0);
});

test("a handler may use the library, or throw", () => {
  const huge = vec3.create(fixed.MAX, fixed.ONE, fixed.ZERO);
  validate.setHandler(() => vec3.fromInts(7, 8, 9));
  assert.deepEqual(vec3.scale(vec3.create(), huge, fixed.TWO), { x: fixed.MAX, y: fixed.TWO, z: 0 });
  validate.setHandler(() => assert.fail("thrown"));
  for (let i = 0; i < 5000; i++) assert.throws(() => vec3.scale(vec3.create(), huge, fixed.TWO), /thrown/);
  assert.equal(fixed.sqrt(fixed.fromInt(4)), fixed.TWO);
  assert.equal(validate.total(), 5001);
});

/** Every name that an entry exports, at any depth, with a constant's value. */
function apiOf(value, name = "") {
  if (typeof value === "function") return [`${name}()`];
  if (typeof value !== "object") return [`${name} = ${value}`];
  return Object.entries(value).flatMap(([key, member]) => apiOf(member, name ? `${name}.${key}` : key));
}

test("the ordinary build has the same API", () => {
  const [ours, theirs] = [apiOf(plain), apiOf(validating)];
  assert.ok(ours.includes("vec3.cross()") && ours.includes("vec3.UP.y = 65536"));
  assert.deepEqual(
    [ours.filter((line) => !theirs.includes(line)), theirs.filter((line) => !ours.includes(line))],
    [["validate.enabled = false"], ["validate.enabled = true"]],
  );
});

test("the ordinary build sees nothing", () => {
  plain.validate.setHandler(() => assert.fail());
  plain.fixed.div(fixed.ONE, fixed.ZERO);
  assert.deepEqual([plain.validate.enabled, plain.validate.total(), validate.enabled], [false, 0, true]);
});
