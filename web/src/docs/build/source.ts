// The files that the manual links to. The site carries them, because it has no repository to point at.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { SourceFile } from "../model.ts";
import { highlight } from "./highlight.ts";

/** The paths of the files that a link stands for: the one it names, or those directly in a folder. */
export function linkedFiles(checkout: string, target: string): string[] {
  const found = target.startsWith("..") ? undefined : statSync(path.join(checkout, target), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [target] : [];
  const entries = readdirSync(path.join(checkout, target), { withFileTypes: true });
  // Hidden files are not published unasked.
  return entries.flatMap((entry) => (entry.isFile() && !entry.name.startsWith(".") ? path.posix.join(target, entry.name) : [])).sort();
}

export const readSource = (checkout: string, file: string): SourceFile => ({
  path: file,
  html: highlight(readFileSync(path.join(checkout, file), "utf8"), path.extname(file).slice(1)),
});
