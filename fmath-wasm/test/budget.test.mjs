import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { vec3 } from "fmath-wasm";
import { garbagePerCall, halfCircleTick } from "../bench/garbage.mjs";

test("the main entry with its wasm is at most 70 kB gzipped", () => {
  const { length } = gzipSync(readFileSync(new URL(import.meta.resolve("fmath-wasm"))));
  assert.ok(length <= 70_000, `it is ${length} bytes`);
});

test("the package makes no object of its own during a tick", () => {
  assert.equal(garbagePerCall(halfCircleTick), 0);
});

test("one vector a call would have shown", () => {
  const kept = [];
  assert.ok(garbagePerCall(() => (kept[0] = vec3.create())) >= 16);
});
