// Completes the generated functions. They hold no name of their own, so gzip finds them much alike.

type Export = (...words: (number | bigint)[]) => number;

/** What makes each function of `T`, from its name for errors and its wasm export. */
type Makers<T> = { [Name in keyof T]: (where: string, call: Export) => T[Name] };

/**
 * The functions of a namespace. Its operations come first, in the order of their exports from `first` on.
 * Each maker runs once, so an engine takes `where` and `call` for constants.
 */
export function bind<T>(namespace: string, exports: Record<number, Export>, first: number, makers: Makers<T>): T {
  const entries = Object.entries(makers as Makers<Record<string, unknown>>);
  return Object.fromEntries(entries.map(([name, make], i) => [name, make(`${namespace}.${name}`, exports[first + i])])) as T;
}
