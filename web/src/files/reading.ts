// Checks and keeps the files that the user adds, and remembers those that it could not.
import { analysis } from "../engine/index.ts";
import type { Omission } from "../engine/model.ts";
import { Job, type JobControl } from "../lib/jobs.ts";
import { LoadError } from "../lib/load.ts";
import { messageOf } from "../lib/serve.ts";
import { Store, tabStore } from "../lib/store.ts";
import { labelOf } from "./labels.ts";
import { setOfCopies, setToJoin, stopWaitingIfWhole, waitForMore, type Arrival } from "./sets.ts";
import { store } from "./stored.ts";
import { isCopy, listed, putUploads, uploads, type Upload } from "./uploads.ts";

/** A file that the user added and that is in no comparison. */
export type Unread = Omission & { message: string };

export interface Added {
  set: number;
  /** Earlier files that the set is being compared with. */
  guests: Upload[];
  files: Upload[];
}

/** The reading of a batch of files. */
export const reading = new Job<void>();
/** While there are any, no verdict is green. They outlast a reload, as the files that came with them do. */
export const unread = tabStore<Unread[]>("fmath-unread", []);
/** What else to know about the latest batch. */
export const remarks = new Store<string[]>([]);
/** The latest files to be kept. */
export const added = new Store<Added | undefined>(undefined);

const queue: File[] = [];
const retries = new WeakMap<Unread, File>();
let stopReading = new AbortController();
let lastId = 0;

const nextId = () => (lastId = Math.max(Date.now(), lastId + 1));
const remark = (text: string) => remarks.set([...remarks.value, text]);

function unreadFile(file: File, error: unknown): Unread {
  const { name } = file;
  const message = messageOf(error);
  if (!stopReading.signal.aborted && !(error instanceof LoadError)) {
    return { file: name, reason: "refused", message: message.startsWith(name) ? message : `${name}: ${message}` };
  }
  const entry: Unread = { file: name, reason: "unread", message: `${name} was not read. ${stopReading.signal.aborted ? "You cancelled it" : message}.` };
  retries.set(entry, file);
  return entry;
}

/** Stores each file in `set`, unless that has a copy of it. Gives the files that stand for them. */
async function keep(arrivals: Arrival[], set: number): Promise<Upload[]> {
  const all = [...(uploads.value ?? [])];
  const placed = arrivals.map((arrival) => ({ ...arrival, set }));
  const kept: Upload[] = [];
  for (const file of placed) {
    const { name } = file;
    const original = all.find((other) => other.set === set && isCopy(other, file));
    if (original) {
      remark(`${name} holds the same as ${original.name === name ? "the one added before" : original.name}, device name and all, so it counts once.`);
      kept.push(original);
      continue;
    }
    // A private window would store only the path of a `File`, and lose it when the game writes there again.
    const blob = await new Response(file.blob.stream()).blob().catch(() => file.blob);
    const upload: Upload = { ...file, blob, version: 2, id: nextId(), label: labelOf(file, all, placed) };
    const stored = await store(upload).catch((error: unknown) => {
      remark(`${name} is open, but will not survive a reload: this browser would not store it. ${messageOf(error)}`);
      return upload;
    });
    all.push(stored);
    kept.push(stored);
  }
  return [...new Set(kept)];
}

async function readQueue({ onProgress }: Required<JobControl>): Promise<void> {
  await listed;
  const arrivals: Arrival[] = [];
  const failures: Unread[] = [];
  for (let file = queue.shift(); file; file = queue.shift()) {
    const { name } = file;
    const show = (fraction: number) => onProgress(fraction, `Reading ${name}`);
    show(0);
    try {
      arrivals.push({ name, blob: file, summary: await analysis.run("inspect", { name, blob: file }, { signal: stopReading.signal, onProgress: show }) });
    } catch (error) {
      failures.push(unreadFile(file, error));
    }
  }

  // Several files at once are a match of their own, unless they are those that the last batch lacks.
  const wereMissing = arrivals.every(({ name }) => unread.value.some(({ file }) => file === name));
  const joined = arrivals.length === 1 || wereMissing ? setToJoin(arrivals) : undefined;
  const known = joined?.set ?? setOfCopies(arrivals);
  const isAnswered = ({ file }: Unread) => arrivals.some(({ name }) => name === file) || failures.some((other) => other.file === file);
  const stillUnread = arrivals.length > 0 && known === undefined ? [] : unread.value.filter((entry) => !isAnswered(entry));
  unread.set([...stillUnread, ...failures]);
  if (arrivals.length > 0) {
    onProgress(1, "Storing");
    const [set, guests] = [known ?? nextId(), joined?.guests ?? []];
    const files = await keep(arrivals, set);
    // All at once, so that no comparison starts on half of a batch.
    putUploads(files);
    waitForMore(set, guests);
    if (unread.value.length === 0) stopWaitingIfWhole();
    added.set({ set, guests, files });
  }
  // More may have come while these were being stored.
  if (queue.length > 0) await readQueue({ signal: stopReading.signal, onProgress });
}

/** Files that arrive during a batch join it. */
export function addFiles(files: Iterable<File>): void {
  queue.push(...files);
  if (reading.value.status === "running" || queue.length === 0) return;
  stopReading = new AbortController();
  remarks.set([]);
  reading.start(readQueue);
}

/** Keeps the files that have been read, and lists the rest as unread. */
export const cancelReading = (): void => stopReading.abort();

export function goOnWithoutUnread(): void {
  unread.set([]);
  stopWaitingIfWhole();
}

/** The unread files for which a second try may work. */
export const filesToRetry = (entries: Unread[]): File[] => entries.flatMap((entry) => retries.get(entry) ?? []);
