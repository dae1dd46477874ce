// The frame's origin and policy are the wall. This takes away what could still tire the page from behind it:
// more workers, and calls that each cost the page's thread a message.

const KEPT = new Set(
  `globalThis self constructor undefined NaN Infinity isFinite isNaN parseFloat parseInt
  encodeURI encodeURIComponent decodeURI decodeURIComponent
  Object Function Array Number Boolean String Symbol BigInt Date RegExp Promise Proxy Reflect Iterator JSON Math Intl
  Map Set WeakMap WeakSet Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  ArrayBuffer DataView Int8Array Int16Array Int32Array BigInt64Array Float16Array Float32Array Float64Array
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array BigUint64Array WebAssembly FinalizationRegistry WeakRef
  TextEncoder TextDecoder atob btoa structuredClone performance queueMicrotask`.split(/\s+/),
);

/** Removes every global but the language's own and a few harmless others. */
export function confine(): void {
  for (let scope: object = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!KEPT.has(name)) Reflect.deleteProperty(scope, name);
    }
  }
}
