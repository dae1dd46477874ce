// Code from a link is a stranger's. The only address that these tests aim at is a loopback server of their own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { outcome, runSnippet, snippetLink, startSnippet } from "./docs-helpers.mjs";
import { browserTest } from "./harness.mjs";

let connections = 0;
const listener = createServer((_, response) => response.setHeader("Access-Control-Allow-Origin", "*").end());
listener.on("connection", () => connections++);
await once(listener.listen(0, "127.0.0.1"), "listening");
after(() => listener.close().closeAllConnections());
const bait = `http://127.0.0.1:${listener.address().port}/`;

browserTest("code from a link waits for Run, and then finds nothing to reach out with", async (open) => {
  const page = await open(snippetLink(`console.log("ran unasked")`));
  await page.getByText("This code came with the link").waitFor();
  assert.equal(await page.locator("iframe").count(), 0);

  const names = `fetch XMLHttpRequest WebSocket WebTransport EventSource importScripts Worker postMessage BroadcastChannel
    indexedDB caches localStorage navigator location document parent Blob URL FontFace reportError dispatchEvent`.split(/\s+/);
  const found = await runSnippet(page, `console.log("found", ${JSON.stringify(names)}.filter((name) => name in self))`);
  assert.match(found.text, /^found \[\]/);
  assert.match((await runSnippet(page, `await import("${bait}")`)).text, /cannot import/);
  assert.match((await runSnippet(page, `Function('return import("${bait}")')()`)).text, /EvalError/);
  assert.equal(connections, 0);
}, { expectErrors: /Content Security Policy/ });

browserTest("the frame's origin and policy hold even for a worker that has every global", async (open) => {
  const page = await open("#/docs/playground");
  await outcome(page.getByRole("region", { name: "Example: Playground" }));
  const frame = page.frames()[1];
  const tryEverything = async (url) => {
    const attempts = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      module: () => import(url),
      script: () => importScripts(url),
      socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen, onerror })),
      database: () => indexedDB.open("probe"),
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts)) await Promise.resolve().then(attempt).then(() => allowed.push(name), () => {});
    postMessage({ allowed, origin });
  };
  const inWorker = await frame.evaluate((source) => new Promise((done) => {
    new Worker(URL.createObjectURL(new Blob([source]))).onmessage = ({ data }) => done(data);
  }), `(${tryEverything})(${JSON.stringify(bait)})`);
  assert.deepEqual(inWorker, { allowed: [], origin: "null" });
  await assert.rejects(frame.evaluate(() => parent.document.title), /SecurityError/);
  await assert.rejects(frame.evaluate(() => localStorage.length), /SecurityError/);
  assert.equal(connections, 0);

  // Opened by itself, the frame has the site's origin, and must run nothing.
  const alone = await open(frame.url());
  const workersStarted = await alone.evaluate(() => new Promise((done) => {
    let started = 0;
    window.Worker = class { postMessage() { started++; } };
    addEventListener("message", () => done(started));
    postMessage("1", "*");
  }));
  assert.equal(workersStarted, 0);

  // The listener does notice a request that is allowed.
  await fetch(bait);
  assert.equal(connections, 1);
}, { expectErrors: new RegExp(`Content Security Policy|outside request: ${bait}`) });

browserTest("an endless loop is stopped, by the clock or by hand, and the page stays alive", async (open) => {
  const page = await open("#/docs/playground");
  const looping = await startSnippet(page, `console.log("before"); for (;;);`);
  await looping.getByRole("button", { name: "Stop" }).waitFor();
  const timedOut = await outcome(looping);
  assert.equal(timedOut.state, "timed-out");
  assert.match(timedOut.text, /Stopped after 3 seconds.*before/s);

  const example = await startSnippet(page, `for (;;) await null;`);
  // Clicked from inside, so that a slow machine cannot let the clock win.
  await page.evaluate(() => [...document.querySelectorAll("button")].find((button) => button.textContent === "Stop").click());
  assert.equal((await outcome(example)).state, "stopped");
  assert.match((await runSnippet(page, `console.log(6 * 7)`)).text, /^42/);
  while (page.workers().length > 0) await once(page.workers()[0], "close");
});

browserTest("a flood of output is cut short, and output is only ever text", async (open) => {
  const page = await open("#/docs/playground");
  const floods = [
    `for (let i = 0; ; i++) console.log(i);`,
    `for (;;) console.log("x".repeat(1e6));`,
    `import { plot } from "playground"; for (;;) plot.line("a", Array.from({ length: 5000 }, Math.random));`,
    `JSON.stringify = () => "x".repeat(1e8); console.log(1);`,
  ];
  for (const code of floods) {
    const { state, text } = await runSnippet(page, code);
    assert.equal(state, "flooded", code);
    assert.ok(text.length < 31_000 && text.split("\n").length < 700, code);
  }
  const forged = await runSnippet(page, `JSON.stringify = () => '{"type":"shape","points":7}'; console.log(1);`);
  assert.match(forged.text, /cannot be shown/);

  const markup = "<img src=x onerror=alert(1)>";
  const shown = await runSnippet(page, `import { plot, show } from "playground"; const m = "${markup}";
    console.log(m); show.fixed(m, 0); plot.line(m, [0]); plot.axes(m, ""); throw m;`);
  assert.equal(shown.text.split(markup).length - 1, 5);
  assert.equal(await page.locator(".docs-output img").count(), 0);
});
