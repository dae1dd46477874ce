import { figure, type Quantity, type Tally, type Units } from "./wasm.ts";

export const grouped = (count: number): string => count.toLocaleString("en-US");

/** The shortest decimal that stands for this raw value and no other. */
export function realText(raw: number, { step }: Quantity): string {
  for (let places = 0; ; places++) {
    const text = (raw * step).toFixed(places);
    if (Math.abs(Number(text) / step - raw) < 0.49) return text;
  }
}

/** A raw error in the chosen units. */
export function errorText(raw: number, output: Quantity, units: Units): string {
  return units === "raw" ? `${figure(raw)} raw` : figure(raw * output.step) + output.suffix;
}

/** The share of inputs where `f32` is closer. Only all and none read as 100% and 0%. */
export function floatShare({ floatCloser, inputs }: Tally): string {
  const share = ((100 * floatCloser) / inputs).toFixed(1);
  if (share === "0.0") return floatCloser === 0 ? "0%" : "<0.1%";
  if (share === "100.0") return floatCloser === inputs ? "100%" : ">99.9%";
  return `${share}%`;
}

/** An input as the From and To fields show it. */
export const inputText = (raw: number, input: Quantity): string => realText(raw, input) + input.suffix;

/** A ratio of two errors. Beyond a million its digits say nothing. */
export const timesText = (times: number): string =>
  times > 1e6 ? "over a million times" : `${times.toLocaleString("en-US", { maximumSignificantDigits: 2 })}×`;
