// What the benchmark of every operation prints and saves.
import { ALLOWANCE } from "./runners.mjs";

/** @typedef {import("./operations.mjs").Times} Times */
/** @typedef {import("./peers.mjs").PeerTimes} PeerTimes */
/** @typedef {{ job: string, ours: number, peer: string, theirs: number }} Gap */

/** @param {Gap} gap */
const ratioOf = ({ ours, theirs }) => ours / theirs;

/** @param {string[][]} rows The first is the head. */
function markdown(rows) {
  const [head = [], ...body] = rows;
  return [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

/** @param {Gap[]} gaps */
const geometricMean = (gaps) => Math.exp(gaps.reduce((sum, gap) => sum + Math.log(ratioOf(gap)), 0) / gaps.length);

/**
 * A language's means, and its worst operations, each at the scale and in the mode where its gap is widest.
 * @param {string} title
 * @param {Gap[]} gaps
 * @param {number} top
 * @param {number} [aim]
 */
function section(title, gaps, top, aim) {
  /** @param {Gap} gap */
  const isSmall = ({ ours, theirs }) => ours - theirs <= ALLOWANCE;
  /** @param {Gap} gap */
  const isBeyond = (gap) => ratioOf(gap) > (aim ?? Infinity) && !isSmall(gap);
  const groups = new Set(gaps.map(({ job }) => job.slice(job.indexOf(" "))));
  const means = [...groups].map((group) => {
    const own = gaps.filter(({ job }) => job.endsWith(group));
    const more = own.map(({ ours, theirs }) => ours - theirs).toSorted((a, b) => a - b)[own.length >> 1] ?? 0;
    const beyond = aim ? [String(own.filter(isBeyond).length)] : [];
    return [group.trim(), String(own.length), `${geometricMean(own).toFixed(2)}×`, more.toFixed(1), ...beyond];
  });
  // A ratio to a fraction of a nanosecond says little, so small differences come last.
  const sorted = gaps.toSorted((a, b) => Number(isSmall(a)) - Number(isSmall(b)) || ratioOf(b) - ratioOf(a));
  const worst = new Map();
  for (const gap of sorted) {
    const [operation, ...inputs] = gap.job.split(" ");
    const row = [operation, inputs.join(" "), gap.ours.toFixed(2), gap.peer, gap.theirs.toFixed(2), `${ratioOf(gap).toFixed(1)}×`];
    if (!worst.has(operation)) worst.set(operation, row);
  }
  return [
    `## ${title}\n`,
    markdown([["Inputs", "Operations", "Geometric mean", "Median ns more", ...(aim ? [`Beyond ${aim}× and ${ALLOWANCE} ns more`] : [])], ...means]),
    markdown([["Operation", "Inputs", "ns", "Peer", "ns", "Ratio"], ...[...worst.values()].slice(0, top)]),
  ].join("\n");
}

/**
 * @param {import("./runners.mjs").Runner[]} runners
 * @param {Map<string, Times>} times
 * @param {PeerTimes} peers
 * @param {number} top How many operations to list for each language.
 */
export function summary(runners, times, peers, top) {
  const [native = new Map()] = times.values();
  const sections = runners.map(({ name, aim }, i) => {
    if (i > 0) {
      const gaps = [...(times.get(name) ?? [])].map(([job, ours]) => ({ job, ours, peer: "Rust", theirs: native.get(job) }));
      return section(`${name} against Rust`, gaps, top, aim);
    }
    const gaps = [...peers].flatMap(([job, race]) => (native.has(job) ? { job, ...race } : []));
    if (gaps.length > 0) return section("Rust against its quickest peer", gaps, top);
    const slowest = [...native].toSorted((a, b) => b[1] - a[1]).slice(0, top);
    return `## The slowest in Rust\n\n${markdown([["Timing", "ns"], ...slowest.map(([job, time]) => [job, time.toFixed(2)])])}`;
  });
  return sections.join("\n");
}

/**
 * Every timing, as CSV.
 * @param {Map<string, Times>} times
 * @param {PeerTimes} peers
 */
export function fullTable(times, peers) {
  const [native = new Map()] = times.values();
  const head = ["operation", "scale", "mode", ...times.keys(), "peer", "rust over peer"];
  const rows = [...native.keys()].toSorted().map((job) => {
    const race = peers.get(job);
    const ratio = race && ratioOf({ job, ...race }).toFixed(2);
    return [...job.split(" "), ...[...times.values()].map((own) => own.get(job)), race?.peer, ratio];
  });
  return [head, ...rows].map((row) => `${row.join(",")}\n`).join("");
}
