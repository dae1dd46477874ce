// Turns the text that the bundler inlines back into a wasm module.
//
// The text is deflated before it is made base64, because gzip finds few repeats in base64.
import { inflateSync } from "fflate/browser";

/** As in `fmath-wasm/build/predict.mjs`, which explains the method. */
const BLOCK = 192;

/** `size` is the length of the module, which is followed by each block's stride and order. */
export function unpack(base64: string, size: number): WebAssembly.Module {
  const text = atob(base64);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  const bytes = inflateSync(deflated) as Uint8Array<ArrayBuffer>;
  for (let start = 0, filter = size; start < size; start += BLOCK) {
    const stride = bytes[filter++];
    const order = bytes[filter++];
    for (let i = start, carry = 0; order && i < Math.min(start + BLOCK, size); i++) {
      for (let k = 1, weight = order; k <= order; weight = (weight * (k - order)) / ++k) {
        carry += weight * bytes[i - k * stride];
      }
      carry += (bytes[i] << 24) >> 24;
      bytes[i] = carry;
      carry >>= 8;
    }
  }
  return new WebAssembly.Module(bytes.subarray(0, size));
}
