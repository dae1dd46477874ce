// Makes the core's lookup tables compressible. `ts/unpack.ts` undoes it.
//
// A table's rows lie on smooth curves, so each is nearly the polynomial extrapolation of the rows
// before it, and only the error is stored. As with PNG's filters, each block of the file takes the
// row length and the order that suit it best, so nothing here depends on where the tables are.

/** As in `ts/unpack.ts`. */
const BLOCK = 192;
const MAX_ORDER = 9;
/** Row lengths in bytes. */
const STRIDES = [4, 8];

/**
 * Writes the errors of one block, and returns roughly how many bits they take. Bytes are the digits
 * of one long number, so the carry lets a row hold integers of any width.
 * @param {Uint8Array} bytes
 * @param {Int8Array} errors
 * @param {number} start
 * @param {number} stride
 * @param {number} order
 */
function predictBlock(bytes, errors, start, stride, order) {
  let bits = 0;
  for (let i = start, carry = 0; i < Math.min(start + BLOCK, bytes.length); i++) {
    for (let k = 1, weight = order; k <= order; weight = (weight * (k - order)) / ++k) {
      carry += weight * bytes[i - k * stride];
    }
    errors[i] = bytes[i] - carry;
    carry = order === 0 ? 0 : (carry + errors[i]) >> 8;
    bits += errors[i] === 0 ? 0 : 34 - Math.clz32(Math.abs(errors[i]));
  }
  return bits;
}

/**
 * The errors, then each block's stride and order.
 * @param {Uint8Array} bytes
 */
export function predict(bytes) {
  const errors = new Int8Array(bytes.length);
  const filters = [];
  for (let start = 0; start < bytes.length; start += BLOCK) {
    // Code compresses best as it is, so a filter must win clearly.
    let best = { stride: 0, order: 0, bits: 0.75 * predictBlock(bytes, errors, start, 0, 0) };
    for (const stride of STRIDES) {
      for (let order = 2; order <= MAX_ORDER && order * stride <= start; order++) {
        const bits = predictBlock(bytes, errors, start, stride, order);
        if (bits < best.bits) best = { stride, order, bits };
      }
    }
    predictBlock(bytes, errors, start, best.stride, best.order);
    filters.push(best.stride, best.order);
  }
  return Buffer.concat([new Uint8Array(errors.buffer), Uint8Array.from(filters)]);
}
