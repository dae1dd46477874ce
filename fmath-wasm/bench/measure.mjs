// Timing for the benchmarks.

export const COUNT = 65_536;

/**
 * The best time of each loop, in nanoseconds for each of its `COUNT` calls. The loops take turns,
 * so that a busy machine slows them alike.
 * @param {(() => unknown)[]} loops
 */
export function race(loops, rounds = 200) {
  const best = loops.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    loops.forEach((loop, i) => {
      const began = performance.now();
      loop();
      best[i] = Math.min(best[i], ((performance.now() - began) * 1e6) / COUNT);
    });
  }
  return best;
}

/**
 * Prints a Markdown table.
 * @param {string[]} head
 * @param {string[][]} rows
 */
export function printTable(head, rows) {
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}
