import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as plain from "fmath-wasm";
import * as validating from "fmath-wasm/validate";

const { angle, angleDelta, batch, fixed, quat, unit, unit3, validate, vec2, vec3 } = validating;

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
  ["invalidRotation", "quat.rotate", () => quat.rotate(vec3.create(), { x: 0, y: 0, z: 2 ** 20, w: 2 ** 30 }, vec3.ONE)],
  ["invalidDirection", "vec3.reflect", () => vec3.reflect(vec3.create(), vec3.ONE, { x: 0, y: 2 ** 20, z: 2 ** 30 })],
  ["overflow", "fixed.fromInt", () => fixed.fromInt(32768)],
  ["overflow", "fixed.fromFraction", () => fixed.fromFraction(100_000, 3)],
  ["divisionByZero", "fixed.fromFraction", () => fixed.fromFraction(1, 0)],
  ["overflow", "unit.fromFraction", () => unit.fromFraction(2, 1)],
  ["overflow", "unit.fromFixed", () => unit.fromFixed(fixed.TWO)],
  ["divisionByZero", "angle.fromTurns", () => angle.fromTurns(1, 0)],
  ["overflow", "angleDelta.fromDegrees", () => angleDelta.fromDegrees(180)],
  ["overflow", "angleDelta.fromFixedDegrees", () => angleDelta.fromFixedDegrees(fixed.fromInt(540))],
  ["overflow", "angleDelta.fromRadians", () => angleDelta.fromRadians(fixed.PI + 1)],
  ["overflow", "vec2.fromInts", () => vec2.fromInts(0, -32769)],
  ["overflow", "vec3.fromInts", () => vec3.fromInts(40_000, 0, 40_000)],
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
  vec3.fromInts(32767, -32768, 0);
  unit.fromFraction(-2, 1);
  angleDelta.fromDegrees(-180);
  angleDelta.fromRadians(fixed.PI);
  angleDelta.fromRadians(-fixed.PI);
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
