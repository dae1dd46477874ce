// Run by Jest in its jsdom environment, which has no TextDecoder or TextEncoder.
const { session, vec3 } = require("fmath-wasm");
const { arena } = require("fmath-wasm/diagnostics");
const { Recorder, diff } = require("fmath-wasm/trace");

const describe = (position, dump) => dump.one("bäll 球 🎱", { position }, { position: "vec3" });

test("a desync is named", () => {
  expect([typeof document, typeof TextDecoder]).toEqual(["object", "undefined"]);
  const files = [0, 1].map((y) => {
    const recorder = new Recorder({ device: `peer ${y}`, session: session.create(1, 60), describe, initial: vec3.ZERO });
    recorder.record(1, [0], { x: 0, y, z: 0 });
    return { name: `peer ${y}`, data: recorder.text(1) };
  });
  expect(diff(files).text).toContain("position.y of bäll 球 🎱");
  expect(arena).toBeDefined();
});
