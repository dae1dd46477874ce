// Rust against its peers, from the tables that `bench/` prints.
import { capture } from "../lib/run.mjs";

/** @typedef {Map<string, { ours: number, peer: string, theirs: number }>} PeerTimes Both sides of one race, by `OPERATION SCALE MODE`. */

/** The inputs of each pair of times in a row against glam. */
const GLAM_COLUMNS = ["game throughput", "tiny throughput", "full throughput", "game chain"];

/** Each operation's race with its quickest peer. */
export async function peerTimes() {
  const printed = await capture("cargo", ["run", "--quiet", "--release", "--manifest-path=bench/Cargo.toml", "--", "peers", "glam"]);
  const rows = [...printed.matchAll(/^\| (\w+\.\w+) \| (.*) \|\r?$/gm)];
  const races = rows.flatMap(([, name, cells = ""]) => {
    const pairs = [...cells.matchAll(/([\d.]+) \/ ([\d.]+)/g)];
    if (pairs.length > 0) return pairs.map(([, ours, theirs], i) => [`${name} ${GLAM_COLUMNS[i]}`, ours, "glam", theirs]);
    const [ours, , peer, theirs] = cells.split(" | ");
    return [[`${name} game throughput`, ours, peer, theirs]];
  });
  if (races.length === 0 || races.some(([, ours, , theirs]) => !(Number(ours) / Number(theirs) > 0))) {
    throw new Error("the tables of bench/ are not as scripts/bench/peers.mjs reads them");
  }
  /** @type {PeerTimes} */
  const times = new Map();
  for (const [job = "", ours, peer = "", theirs] of races) {
    if (Number(theirs) < (times.get(job)?.theirs ?? Infinity)) times.set(job, { ours: Number(ours), peer, theirs: Number(theirs) });
  }
  return times;
}
