// The Level view. Expected places follow from the sizes of the course and of the yard below.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { click, fmath, scratch, visit, write } from "./fixtures.mjs";
import { browserTest, checkLooks } from "./harness.mjs";

/** A floor, a wall 8 m ahead of its middle, and a ceiling 2.5 m above it. */
const YARD = ["-8 0 8", "8 0 8", "8 0 -8", "-8 0 -8", "8 2.5 -8", "-8 2.5 -8", "8 2.5 8", "-8 2.5 8"]
  .map((point) => `v ${point}\n`)
  .join("")
  .concat("f 1 2 3 4\nf 4 3 5 6\nf 6 5 7 8\n");

/** One triangle of floor, which its node lifts by 3 m, and a texture that must not be asked for. */
function glb(buffer = {}) {
  const corners = Buffer.from(Float32Array.of(-9, 0, 9, 9, 0, 9, 0, 0, -18).buffer);
  const text = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [0, 3, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: "missing.png" }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [-9, 0, -18], max: [9, 0, 9] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, ...buffer }],
  });
  const json = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  return Buffer.concat([Buffer.from("glTF"), words(2, 64 + json.length, json.length), Buffer.from("JSON"), json, words(36), Buffer.from("BIN\0"), corners]);
}

const stat = (page, label, value) => page.locator(".stats > div").filter({ hasText: new RegExp(`^${label}${value}`) }).waitFor();
const met = (page, name, text) => page.getByRole("group", { name, exact: true }).filter({ hasText: text }).waitFor();
const pick = (page, name, content) => page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });

async function holding(page, key, until) {
  await page.getByRole("application").focus();
  await page.keyboard.down(key);
  await until();
  await page.keyboard.up(key);
}

async function set(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

/** The page as a browser without WebGL shows it, which is also far quicker than WebGL in software. */
async function openUnseen(open, fragment, options, prepare) {
  const page = await open("#/nowhere", options);
  await prepare?.(page);
  await page.evaluate((hash) => {
    HTMLCanvasElement.prototype.getContext = () => null;
    location.hash = hash;
  }, fragment);
  await page.getByText("There is no picture: it needs WebGL 2").waitFor();
  await stat(page, "State", "Grounded");
  return page;
}
const unseen = { expectErrors: /WebGL/ };

browserTest("the course is drawn, and keys take the body up its stairs", async (open) => {
  const page = await open("#/level");
  await page.locator(".level-host canvas").waitFor();
  await met(page, "aim", /hits at.*tag 8/);
  await checkLooks(page, "level");
  await page.setViewportSize({ width: 320, height: 700 });
  assert.ok(await page.getByRole("navigation", { name: "Views" }).evaluate((nav) => nav.scrollWidth <= nav.clientWidth), "every view's link is in sight");
  const seen = () => page.locator(".level-host canvas").screenshot();
  const before = await seen();
  // Over the deck, and on to the wall at z = 255.
  await holding(page, "w", async () => {
    await stat(page, "Feet, z", "254.600");
    await met(page, "wall", /touching.*tag 2.*\(0\.000, 0\.000, -1\.000\).*90\.0°/);
  });
  assert.notDeepEqual(await seen(), before);
});

browserTest("the platform carries the body", async (open) => {
  const page = await openUnseen(open, "#/level", {}, ({ clock }) => clock.install({ time: 0 }));
  await page.clock.pauseAt(3_600_000);
  const play = (ticks) => page.clock.runFor(Math.round((ticks * 1000) / 60));
  // At 5 m/s: 13 m ahead onto the deck, and 6 m to the right while the platform waits there, as it does every 480 ticks.
  await holding(page, "w", () => play(156));
  await met(page, "ground", /touching.*tag 4.*, 2\.500,/);
  await play(480 - (Number((await page.locator(".stats dd").nth(4).innerText()).replace(",", "")) % 480));
  await holding(page, "d", () => play(72));
  await play(200);
  await met(page, "ground", /touching.*the platform/);
  await stat(page, "Feet, x", "32[34]");
}, unseen);

browserTest("settings change the mover, and refused ones are named and change nothing", async (open) => {
  const page = await openUnseen(open, "#/level?slope=%3Cb%3E");
  const refusal = (text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
  await refusal("Slope limit must be a number from 0 to 89°, not “<b>”");
  await click(page, "Reset");
  await set(page, "Step height", "0.1");
  await page.waitForURL(/level\?step=0\.1$/);
  for (const [label, text, cause] of [["Radius", "-1", "Radius must"], ["Radius", "1", "less than twice the radius"], ["Slope limit", "90", "not “90”"], ["Height", "", "Height must"]]) {
    await set(page, new RegExp(`^${label}`), text);
    await refusal(cause);
  }
  assert.match(page.url(), /level\?step=0\.1$/);
  // The first step, at z = 240, is 0.25 m high: a foot of 0.4 m meets it from √(0.4² - 0.15²) away.
  await holding(page, "ArrowUp", () => stat(page, "Feet, z", "239.629"));
  await page.goBack();
  await holding(page, "ArrowUp", () => stat(page, "Feet, z", "254.600"));
}, unseen);

browserTest("a baked level is walked by touch, a fall respawns, and a bad file leaves it in place", async (open) => {
  write("yard.obj", YARD);
  const [hash] = /0x[0-9a-f]{16}/.exec(fmath("bake", "yard.obj", "--out", "yard.level"));
  const baked = readFileSync(scratch("yard.level"));
  const page = await openUnseen(open, "#/level", { hasTouch: true, viewport: { width: 390, height: 800 } });
  const name = "<img src=x>.level";
  await page.evaluate(([bytes, fileName]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], fileName));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [[...baked], name]);
  await page.getByText(`6 triangles, content hash ${hash}`).waitFor();
  await stat(page, "State", "Grounded");
  await page.getByRole("button", { name: "Jump" }).tap();
  await met(page, "ceiling", /last at tick.*, 2\.500,.*\(0\.000, -1\.000, 0\.000\)/);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { x, y } = await page.getByRole("button", { name: "Walk ahead" }).boundingBox();
  const [thumb, finger] = [{ id: 0, x: x + 20, y: y + 20 }, { id: 1, x: 40, y: y - 80 }];
  await touch("touchStart", thumb);
  await stat(page, "Feet, z", "7.600");
  // A second finger makes a quarter turn, towards the open side.
  await touch("touchStart", thumb, finger);
  await touch("touchMove", thumb, { ...finger, x: 340 });
  await stat(page, "Falls", "[1-9]");
  await touch("touchEnd");
  await click(page, "Back to the start");
  await stat(page, "State", "Grounded");

  for (const [file, content, cause] of [
    ["cut.level", baked.subarray(0, 50), "cut short"],
    ["<b>notes</b>.txt", "Some notes that are long enough to be a level's header.", "not a level file"],
    ["empty.obj", "# nothing\n", "no triangles"],
    ["index.obj", `${YARD}f 1 2 99\n`, "triangle 6 has a corner that is missing"],
    ["far.obj", YARD.replace("-8 0 8", "40000 0 8"), "40000|32768|32,768|range"],
    ["cut.glb", glb().subarray(0, 99), "cut short"],
    ["split.glb", glb({ uri: "missing.bin" }), "a buffer outside"],
    ["text.gltf", "{}", "not binary glTF"],
  ]) {
    await pick(page, file, content);
    await page.getByRole("alert").filter({ hasText: `${file} was not opened` }).filter({ hasText: new RegExp(cause) }).waitFor();
  }
  await visit(page, "Docs");
  await visit(page, "Level");
  await page.getByRole("heading", { name }).waitFor();
  await click(page, "Walk the course");
  await stat(page, "Feet, x", "310.000");
}, unseen);

browserTest("an OBJ and a GLB open, with a word on baking", async (open) => {
  const page = await openUnseen(open, "#/level");
  await pick(page, "YARD.OBJ", `\uFEFF${YARD.trimEnd()} # The roof\n\nl 1 2\n`.replaceAll("\n", "\r\n"));
  await page.getByText("6 triangles, not baked").waitFor();
  await page.getByText("gives every peer the same integers").waitFor();
  // Z is mirrored, so the wall at -8 is ahead.
  await holding(page, "w", () => stat(page, "Feet, z", "7.600"));
  await pick(page, "lift.glb", glb());
  await page.getByText("1 triangle, not baked").waitFor();
  await met(page, "ground", /touching.*, 3\.000,/);
}, unseen);
