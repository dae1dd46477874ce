import { deflateSync } from "node:zlib";

/** A link to a snippet, made without the site's own encoder. */
export const snippetLink = (code) => `#/docs/playground?code=1.${deflateSync(code).toString("base64url")}`;

/** Waits until an example has run, and gives how it ended and the text of its output. */
export async function outcome(example) {
  await example.and(example.page().locator(":not([data-state=running], [data-state=idle])")).waitFor();
  return { state: await example.getAttribute("data-state"), text: await example.getByRole("group", { name: "Output" }).innerText() };
}

/** Opens a stranger's link in `page` and presses Run. */
export async function startSnippet(page, code) {
  await page.evaluate((fragment) => (location.hash = fragment), snippetLink(code));
  const example = page.getByRole("region", { name: "Example: Playground" });
  await example.getByText("This code came with the link").waitFor();
  await example.getByRole("button", { name: "Run" }).click();
  return example;
}

export const runSnippet = async (page, code) => outcome(await startSnippet(page, code));
