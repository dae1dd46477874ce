import assert from "node:assert/strict";
import { browserTest, checkLooks } from "./harness.mjs";

browserTest("an unknown address says so, and Back returns to it", async (open) => {
  const page = await open("#/nowhere");
  const missing = page.getByRole("heading", { name: "No such page" });
  await missing.waitFor();
  await checkLooks(page, "not-found");
  await page.getByRole("link", { name: "Go to the first page" }).click();
  await page.getByRole("heading", { name: "Determinism", level: 1 }).waitFor();
  await page.goBack();
  await missing.waitFor();
});

browserTest("the theme follows the system until one is chosen, by keyboard too", async (open) => {
  const page = await open("#/nowhere", { colorScheme: "dark" });
  await page.getByRole("button", { name: "Switch to the light theme" }).press("Enter");
  await page.reload();
  await page.getByRole("button", { name: "Switch to the dark theme" }).waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), "light");
});

browserTest("the first page leads to the steps for testing a phone", async (open) => {
  const page = await open("");
  await page.getByRole("link", { name: "open this page on a phone" }).click();
  await page.getByRole("heading", { name: "From a phone" }).waitFor();
});
