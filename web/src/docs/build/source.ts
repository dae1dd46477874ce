// The source files that the manual names. The site carries them, because it has no repository to point at.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { escapeHtml, highlight } from "./highlight.ts";

/** From the top of the checkout, and never out of it. */
const SOURCE = /^(\.github\/)?(\w[\w.-]*\/)*\w[\w.-]*\.(rs|tsx?|m?js|cs|css|json|toml|ya?ml|md|txt)$/;
/** Only one machine has these, so the site must not depend on them. */
const BUILT = /(^|\/)(dist|target|node_modules|generated)\//;
/** Beyond this many characters, colours cost the page more than they give. */
const MOST_TO_COLOUR = 100_000;

export const isSource = (checkout: string, file: string): boolean =>
  SOURCE.test(file) && !BUILT.test(file) && statSync(path.join(checkout, file), { throwIfNoEntry: false })?.isFile() === true;

export function sourceHtml(checkout: string, file: string): string {
  const text = readFileSync(path.join(checkout, file), "utf8");
  return text.length > MOST_TO_COLOUR ? escapeHtml(text) : highlight(text, path.extname(file).slice(1));
}
