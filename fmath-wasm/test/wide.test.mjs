// The members of transforms, wide values, sums and `compat` that are written by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { angle, batch, compat, fixed, quat, transform, unit, unit3, vec2, vec3, wideUnit, wideVolume } from "fmath-wasm";
import * as validating from "fmath-wasm/validate";

test("a new transform shares nothing with its parts, and the identity cannot change", () => {
  const [position, rotation] = [vec3.fromInts(1, 2, 3), quat.fromNumbers(0, 1, 0, 0)];
  const made = transform.create(position, rotation);
  position.x = rotation.y = 0;
  assert.equal(transform.format(made), "((1, 2, 3), (0, 1, 0, 0))");
  assert.deepEqual(transform.create(), transform.IDENTITY);
  assert.throws(() => transform.copy(transform.IDENTITY, made), TypeError);
  assert.deepEqual(transform.IDENTITY.position, { x: 0, y: 0, z: 0 });
});

test("a batch gives the bits of transformPoint, also into a part of the transform itself", () => {
  const frame = transform.create(vec3.fromNumbers(500.1, -3, 20), quat.fromNumbers(1, 2, 3, 4));
  const points = Int32Array.of(123_456_789, -7, 2 ** 31 - 1);
  const { x, y, z } = vec3.read(vec3.create(), batch.transform(new Int32Array(3), frame.rotation, frame.position, points), 0);
  transform.transformPoint(frame.position, frame, vec3.read(vec3.create(), points, 0));
  assert.deepEqual(frame.position, { x, y, z });
});

test("compare sorts where the default order, which is that of text, does not", () => {
  const values = [10, -32768, 9, 32767, -1].map((n) => fixed.fromInt(n));
  assert.deepEqual(values.toSorted(fixed.compare).map(fixed.toNumber), [-32768, -1, 9, 10, 32767]);
});

test("a sum takes an array of values, saturates once, and names a bad item", () => {
  assert.equal(fixed.sum([fixed.MAX, fixed.MAX, fixed.MIN]), 2 ** 31 - 2);
  assert.equal(angle.sum([angle.HALF_TURN, angle.HALF_TURN, angle.HALF_TURN]), 2 ** 31);
  assert.deepEqual(vec3.sum(vec3.create(), [vec3.UP, vec3.fromInts(1, 2, 3)]), vec3.fromInts(1, 3, 3));
  assert.throws(() => fixed.sum([0.5]), /^RangeError: fixed\.sum: expected a raw Fixed/);
  assert.throws(() => vec3.sum(vec3.create(), [vec2.UP]), /^TypeError: vec3\.sum: expected /);
  assert.throws(() => vec2.sum(vec2.create(), new Int32Array(3)), /a length that is a multiple of 2/);
  assert.throws(() => fixed.sum(new Float32Array(3)), /an array of type Int32Array/);
});

test("a sum stays exact past 2^53", () => {
  const count = 5_000_000;
  const words = new Int32Array(2 * count).fill(2 ** 31 - 1, 0, count).fill(-(2 ** 31), count);
  assert.equal(fixed.sum(words), -count);
});

test("validate counts a saturated sum or number once", () => {
  const { validate } = validating;
  validate.reset();
  validating.vec2.sum(vec2.create(), [vec2.create(fixed.MAX, fixed.MAX), vec2.ONE]);
  assert.deepEqual(validating.vec2.saturatingFromNumbers(1e9, -Infinity), { x: fixed.MAX, y: fixed.MIN });
  assert.equal(validating.fixed.saturatingFromNumber(Number.NaN), 0);
  assert.deepEqual([validate.counts().overflow, validate.counts().outOfDomain, validate.total()], [2, 1, 3]);
  assert.throws(() => fixed.saturatingFromNumber("1"), /^TypeError: fixed\.saturatingFromNumber: expected a number/);
});

test("the constants are what their names say", () => {
  assert.equal(wideUnit.ONE, unit3.dotWide(unit3.UP, unit3.UP));
  assert.equal(wideUnit.raw(unit.toWide(unit.HALF)), 2n ** 59n);
  assert.equal(wideVolume.toFixed(wideVolume.fromRaw(2n ** 48n)), fixed.ONE);
  assert.throws(() => wideUnit.fromRaw(2n ** 63n), /wideUnit\.fromRaw: expected a raw WideUnit/);
  assert.deepEqual(
    [fixed.FRAC_PI_2, compat.DEGREES_TO_RADIANS, compat.RADIANS_TO_DEGREES],
    [Math.PI / 2, Math.PI / 180, 180 / Math.PI].map((value) => Math.round(value * 65536)),
  );
});
