// The words of one record, in an array that is kept from one record to the next.

export class Words {
  array = new Int32Array(16);
  length = 0;
  /** The most words that are written between two calls of `reserve`. */
  slack = 2;

  /** Makes room for `slack` words from `at` on. */
  reserve(at: number): void {
    if (at + this.slack > this.array.length) this.#grow(at + this.slack);
  }

  push(word: number): void {
    this.reserve(this.length);
    this.array[this.length++] = word;
  }

  /** The whole array is copied to wasm, since a view of a part would be garbage. So it shrinks too. */
  clear(): void {
    const needed = this.length + this.slack;
    if (this.array.length > 8 * needed) this.array = new Int32Array(2 * needed);
    this.length = 0;
  }

  #grow(needed: number): void {
    const larger = new Int32Array(needed + (needed >>> 1));
    larger.set(this.array);
    this.array = larger;
  }
}
