// What scalars and vectors share at the boundary with numbers and text.
import { refuse, show } from "../check.js";
import { result, textBytes } from "./module.js";

export const FIXED_ONE = 2 ** 16;
export const UNIT_ONE = 2 ** 30;

/** `value`, if it is a finite number. */
export function finite(value: number, where: string): number {
  return Number.isFinite(value) ? value : refuse(value, where, "a finite number");
}

/** Makes a checked conversion from a number, out of the wasm export that does it. */
export function converter(convert: (value: number) => number, range: string) {
  return (value: number, where: string): number =>
    convert(finite(value, where)) ? result[0] : refuse(value, where, `a number ${range}`);
}

/** The text that the last call left in the scratch memory. */
export function takeText(length: number): string {
  let text = "";
  for (let i = 0; i < length; i++) text += String.fromCharCode(textBytes[i]);
  return text;
}

/** The raw value of decimal text, read by the wasm export `parse`. */
export function parseWith(parse: (length: number) => number, text: string, where: string): number {
  if (typeof text !== "string" || text.length > textBytes.length) {
    refuse(text, where, `a string of at most ${textBytes.length} characters`);
  }
  // UTF-8 as far as the degree sign needs it. Any later character becomes one that is refused as well.
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = Math.min(text.charCodeAt(i), 0xbf);
    if (code > 0x7f) textBytes[length++] = 0xc2;
    textBytes[length++] = code;
  }
  const messageLength = parse(length);
  if (messageLength) throw new RangeError(`${where}: ${show(text)}: ${takeText(messageLength)}`);
  return result[0];
}
