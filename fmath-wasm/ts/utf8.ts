// As much of these two classes as wasm-bindgen's glue uses. Jest's jsdom hides the engine's own, and
// fflate does without them.
import { strFromU8, strToU8 } from "fflate/browser";

export class TextDecoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
    return strFromU8(bytes);
  }
}

export class TextEncoder {
  encode(text: string): Uint8Array {
    return strToU8(text);
  }
}
