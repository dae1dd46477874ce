// The list of the user's files.
import { Store } from "../lib/store.ts";
import { listStored, store, unstore, type Upload } from "./stored.ts";

export type { Upload };

/** Oldest first. `undefined` until the stored ones have been listed. */
export const uploads = new Store<Upload[] | undefined>(undefined);
/** The files that can still be brought back, latest last. */
export const removed = new Store<Upload[]>([]);

/** The ids of every file and set that has been in the list in this visit. */
export const seenIds = new Set<number>();
uploads.subscribe(() => uploads.value?.forEach(({ id, set }) => seenIds.add(id).add(set)));

export const listed: Promise<void> = listStored().then((stored) => uploads.set(stored));

/** Adds files to the list, in place of any with their ids. */
export function putUploads(changed: Upload[]): void {
  const others = uploads.value?.filter(({ id }) => changed.every((upload) => upload.id !== id)) ?? [];
  uploads.set([...others, ...changed].toSorted((a, b) => a.id - b.id));
}

export function removeUpload(upload: Upload): void {
  if (!uploads.value?.includes(upload)) return;
  uploads.set(uploads.value.filter((other) => other !== upload));
  removed.set([...removed.value, upload]);
  void unstore(upload);
}

export async function undoRemoval(): Promise<void> {
  const upload = removed.value.at(-1);
  if (!upload) return;
  // Where it cannot be stored, it was not stored before either.
  putUploads([await store(upload).catch(() => upload)]);
  removed.set(removed.value.filter((other) => other !== upload));
}

export const isCopy = (a: Pick<Upload, "summary">, b: Pick<Upload, "summary">): boolean => a.summary.digest === b.summary.digest;

/** The first file in the list that holds the same as `upload`, if that is another. */
export function originalOf(upload: Upload, list: Upload[]): Upload | undefined {
  const first = list.find((other) => isCopy(other, upload));
  return first === upload ? undefined : first;
}

/** Whether two files seem to come from one machine, so that the later is of another run. */
export function isSameDevice(a: Pick<Upload, "name" | "summary">, b: Pick<Upload, "name" | "summary">): boolean {
  return a.summary.device === b.summary.device && (a.summary.device !== "" || a.name === b.name);
}
