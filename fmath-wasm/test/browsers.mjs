// Opens a built folder in a browser, and waits for what its page reports.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { chromium as playwrightChromium } from "playwright-core";
import { start } from "../../scripts/lib/run.mjs";
import { chromium, firefox } from "../../scripts/lib/tools.mjs";

/** The policy that docs/javascript.md gives. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Each browser calls `fail` if it cannot run the page, and returns the function that closes it. */
export async function inChromium(url, fail) {
  const browser = await playwrightChromium.launch({ executablePath: await chromium() });
  const page = await browser.newPage();
  page.on("pageerror", fail);
  page.goto(url, { waitUntil: "commit" }).catch(fail);
  return () => browser.close();
}

// Playwright drives only its own patched Firefox, so the system's is simply pointed at the page.
export async function inFirefox(url, fail) {
  const profile = mkdtempSync(path.join(tmpdir(), "fmath-firefox-"));
  // Without DNS, Firefox cannot call home, and the page needs none.
  writeFileSync(path.join(profile, "user.js"), 'user_pref("network.dns.disabled", true);\n');
  const child = start(await firefox(), ["--headless", "--no-remote", "--profile", profile, url], {}, "ignore");
  const exited = once(child, "exit").then(() => fail(new Error("Firefox exited")), fail);
  return async () => {
    child.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
}

export async function reportFrom(open, folder, page, policy = POLICY) {
  const server = createServer((request, response) => {
    if (request.method === "POST") return text(request).then((body) => server.emit("report", body, response.end()));
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const type = pathname.endsWith(".html") ? "text/html" : "text/javascript";
    try {
      const body = readFileSync(path.join(folder, pathname));
      response.writeHead(200, { "content-type": type, "content-security-policy": policy }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  let close;
  try {
    const reported = once(server, "report", { signal: AbortSignal.timeout(180_000) });
    const fail = (error) => server.emit("report", JSON.stringify({ error: error.message }));
    close = await open(`http://127.0.0.1:${server.address().port}/${page}`, fail);
    return (await reported)[0];
  } finally {
    await close?.();
    server.close().closeAllConnections();
  }
}
