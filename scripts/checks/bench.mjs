// Every operation is timed in every language. It runs on a few inputs, and no time is judged.
import { api } from "../../fmath-wasm/build/api.mjs";
import { MODES, SCALES, timeOperations } from "../bench/operations.mjs";
import { RUNNERS } from "../bench/runners.mjs";

export const order = 75;

export default async function bench() {
  await timeOperations({ operations: api.operations, runners: RUNNERS, scales: SCALES, modes: MODES, milliseconds: 0 });
}
