import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runPackage } from "../../scripts/lib/tools.mjs";
import { outcome, runSnippet, snippetLink } from "./docs-helpers.mjs";
import { browserTest, checkLooks } from "./harness.mjs";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const sources = [...readFileSync(here("../../docs/examples.md"), "utf8").matchAll(/^```ts live\r?\n(.*?)^```/gms)].map(([, code]) => code);

/** Each figure follows from the example's own numbers, as the comments say. */
const EXPECTED = {
  // 65536 / 60 = 1092.27
  "Movement": [/raw 1092\b/, /velocity\s+\(0, 0, 0\)/, /No validation events/],
  // A 3-4-5 triangle, whose angle is 36.8698976°
  "Range and cone checks": [/2 of 5 hit/, /first\s+5\s+Fixed\s+raw 327680/, /36\.869897/],
  // 135° × 0.75^12 = 4.27631°
  "Turning by slerp": [/4\.27630\d*°/, /valid: true/],
  // 182² is the first square beyond 32768, and 182 to 250 are 69 numbers
  "Saturation": [/raw 2147483647/, /length\s+500\b/, /overflow\s+fixed\.mul\s+line 14, 69 times/, /division by zero\s+fixed\.div\s+line 7/],
  // 1.4 × 65536 / 60 = 1529.17
  "Float drift against fixed": [/raw 1529\b/, /f32 is off by -1\d\d\.\d mm/, /Fixed is off by 0 mm/],
  // 0.1 × 65536 = 6553.6
  "Finding a desync": [/tick 42/i, /velocity\.x \S+ raw 6554/, /velocity\.x \S+ raw 6555/],
};

test("every example passes a strict type check", async (t) => {
  const folder = mkdtempSync(here(".examples-"));
  t.after(() => rmSync(folder, { recursive: true }));
  sources.forEach((code, i) => writeFileSync(path.join(folder, `example-${i + 1}.ts`), code));
  const paths = { playground: [here("../src/docs/sandbox/worker/playground.ts")] };
  const compilerOptions = { strict: true, noEmit: true, module: "preserve", allowImportingTsExtensions: true, skipLibCheck: true, paths };
  writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  await runPackage("typescript", "tsc", ["--project", folder]);
});

browserTest("every example runs, draws, and gives the right values", async (open) => {
  const page = await open("#/docs/examples");
  assert.equal(sources.length, Object.keys(EXPECTED).length);
  for (const [title, patterns] of Object.entries(EXPECTED)) {
    const example = page.getByRole("region", { name: `Example: ${title}` });
    const { state, text } = await outcome(example);
    assert.equal(state, "finished", text);
    for (const pattern of patterns) assert.match(text, pattern);
    assert.equal(await example.getByRole("img").count(), 1);
  }
  await checkLooks(page, "docs-examples");
});

browserTest("a snippet is written by keyboard with completion, survives a reload, and opens from its link", async (open) => {
  const page = await open("#/docs");
  const example = page.getByRole("region", { name: /^Example/ });
  // Round a circle, 120 strides that turn by 2° span sin 120° / sin 1° of one, and a stride is 3823 raw.
  assert.match((await outcome(example)).text, /from the start\s+2\.894/);
  await checkLooks(page, "docs-home");

  const editor = example.getByRole("textbox");
  async function complete(typed, option) {
    await page.keyboard.type(typed);
    await page.getByRole("option", { name: option }).click();
  }
  await editor.fill("");
  await complete("sho", /^show/);
  await page.keyboard.type('.fixed("ü root", ');
  await complete("fixe", /^fixed/);
  await complete(".sq", /^sqrt/);
  await page.keyboard.type("(fixed.TWO");
  await page.keyboard.press("ControlOrMeta+Enter");
  // √2 × 65536 = 92681.9
  const result = /ü root\s+1\.41422\s+Fixed\s+raw 92682/;
  await example.getByText("raw 92682").waitFor();
  assert.match((await outcome(example)).text, result);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Output");

  await example.getByRole("button", { name: "Copy link" }).click();
  await example.getByText("Copied").waitFor();
  const other = await open(await page.evaluate(() => navigator.clipboard.readText()));
  await other.getByText("This code came with the link").waitFor();
  await other.getByRole("button", { name: "Run" }).click();
  assert.match((await outcome(other.getByRole("region", { name: /^Example/ }))).text, result);

  await page.waitForURL(/code-walk=1\./);
  await page.reload();
  await editor.getByText("ü root").waitFor();
  await example.getByRole("button", { name: "Reset" }).click();
  assert.match((await outcome(example)).text, /from the start/);
  await page.waitForURL(/#\/docs$/);
});

browserTest("an error names its line", async (open) => {
  const page = await open("#/docs/playground");
  assert.match((await runSnippet(page, "const a = 1;\r\nconst = 2;")).text, /^Line 2: SyntaxError/);
  const misuse = await runSnippet(page, 'import { fixed } from "fmath-wasm";\n\nfixed.sqrt(1.5);');
  assert.match(misuse.text, /^Line 3: RangeError: fixed\.sqrt.*fixed\.fromNumber/);
  assert.match((await runSnippet(page, "setTimeout(() => null.x);\nawait new Promise(() => {});")).text, /^Line 1: TypeError/);
});

browserTest("a stored link still opens, and a bad one says what is wrong", async (open) => {
  const page = await open("#/docs/playground?code=1.eJxLzs8rzs9J1cvJT9dQKkstKs7Mz1MwVHg0Z7KSpjUApXcKvA");
  await page.getByRole("textbox", { name: /^Code/ }).getByText("version 1 ✓").waitFor();
  const whole = snippetLink(sources[0]);
  const cases = [
    [whole.slice(0, -2), /cut off or damaged/],
    [whole.replace("=1.", "=2."), /newer version/],
    [`${whole.slice(0, 200)}${whole[200] === "A" ? "B" : "A"}${whole.slice(201)}`, /cut off or damaged/],
    [snippetLink(" ".repeat(50e6)), /more than the 20,000 characters/],
    ["#/docs/playground?code=%ff!", /cut off or damaged/],
  ];
  for (const [fragment, message] of cases) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await page.getByRole("alert").getByText(message).waitFor();
  }
});
