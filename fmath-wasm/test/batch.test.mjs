// The corpus holds short batches. These cross the chunks in which arrays pass through the wasm memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { batch, fixed, quat, rng, trig, unit3, vec3 } from "fmath-wasm";

const generator = rng.create(4);
const randomWords = (length) => Int32Array.from({ length }, () => rng.nextU32(generator) >> rng.below(generator, 12));
const vectorsOf = (words) => Array.from({ length: words.length / 3 }, (_, i) => vec3.read(vec3.create(), words, 3 * i));
const wordsOf = (vectors) => Int32Array.from(vectors.flatMap(({ x, y, z }) => [x, y, z]));

for (const count of [0, 1, 2047, 2048, 2049, 5000]) {
  test(`batches of ${count} have the bits of the scalar forms`, () => {
    // A view into a longer array, as a game's state would be.
    const [points, others] = [randomWords(3 * count + 2).subarray(1, -1), randomWords(3 * count)];
    const [vectors, velocities] = [vectorsOf(points), vectorsOf(others)];
    const each = (make) => wordsOf(vectors.map((v, i) => make(vec3.create(), v, i)));
    const q = quat.angleAxis(quat.create(), rng.angle(generator), rng.direction3(unit3.create(), generator));
    const [center, dt, radius] = [vec3.fromInts(3, -4, 500), fixed.fromFraction(1, 60), fixed.fromInt(4000)];
    const out = () => new Int32Array(3 * count);

    const moved = each((o, v, i) => vec3.add(o, v, vec3.scale(o, velocities[i], dt)));
    assert.deepEqual(batch.integrate(points.slice(), others, dt), moved);
    assert.deepEqual(
      batch.transform(out(), q, center, points),
      each((o, v) => vec3.add(o, quat.rotate(o, q, v), center)),
    );
    assert.deepEqual(
      batch.normalize(out(), points),
      each((o, v) => vec3.normalizeOr(o, v, unit3.FORWARD)),
    );
    const near = Uint8Array.from(vectors, (v) => vec3.withinDistance(v, center, radius));
    assert.deepEqual(batch.withinDistance(new Uint8Array(count), points, center, radius), near);

    const [angles, sines, cosines] = [randomWords(count), new Int32Array(count), new Int32Array(count)];
    batch.sinCos(sines, cosines, angles);
    assert.deepEqual(
      [sines, cosines],
      [trig.sin, trig.cos].map((f) => angles.map((word) => f(word >>> 0))),
    );

    assert.deepEqual(
      batch.rotate(points, q, points),
      each((o, v) => quat.rotate(o, q, v)),
    );
  });
}

test("lengths that do not match are an error, and nothing is written", () => {
  const [six, nine] = [new Int32Array(6).fill(7), new Int32Array(9).fill(7)];
  assert.throws(() => batch.integrate(six, nine, fixed.ONE), /batch\.integrate: expected an array of length 6, got 9/);
  assert.throws(() => batch.rotate(six, quat.IDENTITY, nine), /length 9, got 6/);
  assert.throws(() => batch.normalize(six, nine), /length 9, got 6/);
  assert.throws(() => batch.sinCos(six, nine, six), /length 6, got 9/);
  assert.throws(() => batch.withinDistance(new Uint8Array(3), six, vec3.ZERO, fixed.ONE), /length 2, got 3/);
  assert.throws(() => batch.normalize(six.subarray(1), six.subarray(1)), /a multiple of 3/);
  assert.ok([...six, ...nine].every((word) => word === 7));
});

test("arrays that overlap in part are refused at any length, and neighbours are not", () => {
  for (const count of [2, 5000]) {
    const memory = randomWords(9 * count);
    const [before, view] = [memory.slice(), (from) => memory.subarray(from, from + 3 * count)];
    const calls = [
      (a, b) => batch.integrate(a, b, fixed.ONE),
      (a, b) => batch.rotate(a, quat.IDENTITY, b),
      (a, b) => batch.transform(a, quat.IDENTITY, vec3.ONE, b),
      (a, b) => batch.normalize(a, b),
      (a, b) => batch.sinCos(a, view(6 * count), b),
      (a, b) => batch.sinCos(view(6 * count), a, b),
      (a, b) => batch.sinCos(a, b, view(6 * count)),
    ];
    for (const call of calls) {
      assert.throws(() => call(view(0), view(3)), /overlap in part/);
      assert.throws(() => call(view(3 * count - 1), view(0)), /overlap in part/);
    }
    const flags = (byte) => new Uint8Array(memory.buffer, byte, count);
    assert.throws(() => batch.withinDistance(flags(0), view(0), vec3.ZERO, fixed.ONE), /overlap in part/);
    assert.deepEqual(memory, before);
    for (const call of calls) for (const from of [0, 3 * count]) call(view(0), view(from));
    batch.withinDistance(flags(12 * count), view(0), vec3.ZERO, fixed.ONE);
  }
});
