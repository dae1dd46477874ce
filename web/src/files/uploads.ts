// The user's files. They are kept in this browser's IndexedDB and go nowhere else.
import { createStore, del, get, set, values } from "idb-keyval";
import { analysis } from "../engine/index.ts";
import type { Summary } from "../engine/model.ts";
import { Job, type JobControl } from "../lib/jobs.ts";
import { messageOf } from "../lib/serve.ts";
import { Store } from "../lib/store.ts";

/** Stored as it is: a later shape needs a new `version`, and must still read this one. */
export interface Upload {
  version: 1;
  /** Ascends with the time of upload. */
  id: number;
  name: string;
  blob: Blob;
  summary: Summary;
}

const database = createStore("fmath", "uploads");

/** Oldest first. `undefined` until the stored ones have been listed. */
export const uploads = new Store<Upload[] | undefined>(undefined);
/** Why files of the latest batch were refused, or will not be kept. */
export const problems = new Store<string[]>([]);
/** The reading of a batch of files. */
export const intake = new Job<void>();

// Where storage is blocked, files still work until the next reload.
const restored = (async () => values<Upload>(database))().catch(() => []).then((stored) => uploads.set(stored));

const waiting: File[] = [];
let lastId = 0;

function complain(problem: string): void {
  problems.set([...problems.value, problem]);
}

async function keep(file: File, summary: Summary): Promise<Upload> {
  lastId = Math.max(Date.now(), lastId + 1);
  const upload: Upload = { version: 1, id: lastId, name: file.name, blob: file, summary };
  try {
    await set(upload.id, upload, database);
    // The stored copy stays readable when the game writes the file again.
    return (await get<Upload>(upload.id, database)) ?? upload;
  } catch (error) {
    complain(`${file.name} is open, but will not survive a reload: this browser would not store it. ${messageOf(error)}`);
    return upload;
  }
}

async function readWaiting({ signal, onProgress }: Required<JobControl>, onAdded: (added: Upload[]) => void): Promise<void> {
  await restored;
  const added: Upload[] = [];
  for (let file = waiting.shift(); file; file = signal.aborted ? undefined : waiting.shift()) {
    const { name } = file;
    const show = (fraction: number) => onProgress(fraction, `Reading ${name}`);
    show(0);
    try {
      const summary = await analysis.run("inspect", { name, blob: file }, { signal, onProgress: show });
      onProgress(1, `Storing ${name}`);
      added.push(await keep(file, summary));
    } catch (error) {
      const message = messageOf(error);
      if (!signal.aborted) complain(message.startsWith(name) ? message : `${name}: ${message}`);
    }
  }
  if (added.length === 0) return;
  // All at once, so that no comparison starts on half of a batch.
  uploads.set([...(uploads.value ?? []), ...added]);
  onAdded(added);
}

/** Checks and keeps each file. Files that arrive during a batch join it. */
export function addFiles(files: Iterable<File>, onAdded: (added: Upload[]) => void): void {
  if (intake.value.status === "running") {
    waiting.push(...files);
    return;
  }
  waiting.splice(0, Infinity, ...files);
  problems.set([]);
  intake.start((control) => readWaiting(control, onAdded));
}

export async function removeUpload(upload: Upload): Promise<void> {
  // A file that could not be stored cannot be deleted either, and need not be.
  await (async () => del(upload.id, database))().catch(() => {});
  uploads.set(uploads.value?.filter((other) => other !== upload));
}
