// Saves the two traces of a desync and says where they part.
import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Diff, diff } from "fmath-wasm/trace";

export interface Desync {
  name: string;
  /** The first tick whose hash differed from the server's. */
  tick: number;
  serverTrace: string;
  /** Missing if the connection ended before all of it came. */
  clientTrace?: string;
  /** Why the connection ended. */
  reason: string;
}

export interface DesyncReport {
  name: string;
  tick: number;
  /** The tick, entity and field in a sentence, or why they are unknown. */
  verdict: string;
  diff?: Diff;
}

export function explain({ name, tick, serverTrace, clientTrace, reason }: Desync): DesyncReport {
  if (clientTrace === undefined) return { name, tick, verdict: `The client's trace did not arrive: ${reason}.` };
  try {
    const found = diff([
      { name: "server.jsonl", data: serverTrace },
      { name: "client.jsonl", data: clientTrace },
    ]);
    return { name, tick, verdict: found.verdict, diff: found };
  } catch (error) {
    return { name, tick, verdict: `The client's trace is unusable: ${(error as Error).message}` };
  }
}

/** Writes the traces to a new folder in `parent`, and returns it. No part of a path comes from the client. */
export async function save({ tick, serverTrace, clientTrace }: Desync, parent: string): Promise<string> {
  await mkdir(parent, { recursive: true });
  const folder = await mkdtemp(path.join(parent, `tick-${tick}-`));
  await writeFile(path.join(folder, "server.jsonl"), serverTrace);
  if (clientTrace !== undefined) await writeFile(path.join(folder, "client.jsonl"), clientTrace);
  return folder;
}
