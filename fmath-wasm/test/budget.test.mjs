import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { quat, vec3 } from "fmath-wasm";
import { garbagePerCall, halfCircleTick } from "../bench/garbage.mjs";

test("the main entry with its wasm is at most 70 kB gzipped", () => {
  const { length } = gzipSync(readFileSync(new URL(import.meta.resolve("fmath-wasm"))));
  assert.ok(length <= 70_000, `it is ${length} bytes`);
});

test("the package makes no object of its own during a tick, even where other vectors hold fractions", () => {
  vec3.toNumbers({ x: 0.5, y: 0.5, z: 0.5 }, vec3.ZERO);
  quat.toNumbers({ x: 0.5, y: 0.5, z: 0.5, w: 0.5 }, quat.IDENTITY);
  assert.equal(garbagePerCall(halfCircleTick), 0);
});

test("one vector a call would have shown", () => {
  const kept = [];
  assert.ok(garbagePerCall(() => (kept[0] = vec3.create())) >= 16);
});
