// Turns the text that the bundler inlines back into a wasm module.
//
// The text is deflated before it is made base64, because gzip finds few repeats in base64.
import { inflateSync } from "fflate/browser";

/** As in `fmath-wasm/build/predict.mjs`, which explains the method. */
const BLOCK = 192;

/** As in `fmath-wasm/build/split.mjs`, whose work `joinLocals` undoes. */
const [LOCAL_GET, LOCAL_TEE] = [0x20, 0x22];

function joinLocals(split: Uint8Array, localsAt: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(split.length);
  for (let to = 0, from = 0; to < bytes.length; ) {
    const byte = (bytes[to++] = split[from++]);
    if (byte >= LOCAL_GET && byte <= LOCAL_TEE) bytes[to++] = split[localsAt++];
  }
  return bytes;
}

/** `size` is the length of the module, which is followed by each block's stride and order. */
export function unpack(base64: string, size: number, localsAt: number): WebAssembly.Module {
  const text = atob(base64);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  const bytes = joinLocals(inflateSync(deflated), localsAt);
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
