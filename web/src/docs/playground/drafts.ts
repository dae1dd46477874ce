// What each editor last held. It lasts as long as the tab: through visits to other pages, and through a reload.
import * as z from "zod/mini";

const draft = z.object({
  code: z.string(),
  isFromLink: z.optional(z.boolean()),
  /** The address's snippet, while that has not yet caught up with this edit. */
  newerThan: z.optional(z.nullable(z.string())),
});
export type Draft = z.infer<typeof draft>;

const inMemory = new Map<string, Draft | undefined>();
const storageKey = (editor: string) => `fmath-draft ${editor}`;

export function readDraft(editor: string): Draft | undefined {
  if (inMemory.has(editor)) return inMemory.get(editor);
  try {
    return draft.parse(JSON.parse(sessionStorage.getItem(storageKey(editor)) ?? ""));
  } catch {
    return undefined;
  }
}

export function keepDraft(editor: string, kept: Draft | undefined): void {
  inMemory.set(editor, kept);
  try {
    sessionStorage.removeItem(storageKey(editor));
    if (kept) sessionStorage.setItem(storageKey(editor), JSON.stringify(kept));
  } catch {
    // Storage is blocked or full: after a reload there is still the address.
  }
}
