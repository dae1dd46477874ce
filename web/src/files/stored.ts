// The user's files in this browser's IndexedDB. They go nowhere else.
import { createStore, del, get, set, values } from "idb-keyval";
import { analysis } from "../engine/index.ts";
import type { Summary } from "../engine/model.ts";
import { labelOf } from "./labels.ts";

/** Stored as it is: a later shape needs a new `version`, and a step in `upgrade`. */
export interface Upload {
  version: 2;
  /** The time of upload, in milliseconds. No two are equal. */
  id: number;
  name: string;
  blob: Blob;
  summary: Summary;
  /** Files are compared with the others of their set. It is the time at which the set began. */
  set: number;
  /** What every view calls its device. */
  label: string;
}

type UploadV1 = Pick<Upload, "id" | "name" | "blob"> & { version: 1; summary: Omit<Summary, "digest"> };

const database = createStore("fmath", "uploads");

/** Returns the stored copy, whose bytes are on disk and not in memory. */
export async function store(upload: Upload): Promise<Upload> {
  await set(upload.id, upload, database);
  return (await get<Upload>(upload.id, database)) ?? upload;
}

/** A file that could not be stored cannot be deleted either, and need not be. */
export const unstore = ({ id }: Upload): Promise<void> => (async () => del(id, database))().catch(() => {});

/** Version 1 had no sets. One ends where a device's file comes again, as after a fix. */
async function upgrade(old: UploadV1, earlier: Upload[]): Promise<Upload> {
  const latest = earlier.filter((other) => other.set === earlier.at(-1)?.set);
  const isRepeat = latest.some(({ name, summary }) => name === old.name && summary.device === old.summary.device);
  const summary = await analysis.run("inspect", old).catch(() => undefined);
  const placed = { ...old, set: (!isRepeat && latest[0]?.set) || old.id, summary: summary ?? { ...old.summary, digest: `unread ${old.id}` } };
  const upload: Upload = { ...placed, version: 2, label: labelOf(placed, earlier, []) };
  // If it could not be read or stored, the record stays as it was, and the next visit tries again.
  return summary ? store(upload).catch(() => upload) : upload;
}

/** Oldest first. Where storage is blocked there are none, and new files work until the next reload. */
export async function listStored(): Promise<Upload[]> {
  const records = await (async () => values<Upload | UploadV1>(database))().catch(() => []);
  const listed: Upload[] = [];
  for (const record of records) listed.push(record.version === 1 ? await upgrade(record, listed) : record);
  return listed;
}
