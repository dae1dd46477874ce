import { useLayoutEffect, useState } from "preact/hooks";

/** A value that outlives the components which show it. */
export class Store<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** The store's value; the component renders again when it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(() => store.value);
  useLayoutEffect(() => {
    const update = () => setSeen(() => store.value);
    update();
    return store.subscribe(update);
  }, [store]);
  return store.value;
}

/** A store of JSON that outlasts a reload of this tab, where the browser allows that. */
export function tabStore<T>(key: string, initial: T): Store<T> {
  const store = new Store(initial);
  try {
    store.set(JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial);
    store.subscribe(() => sessionStorage.setItem(key, JSON.stringify(store.value)));
  } catch {
    // Storage is blocked: the value lasts until the next reload.
  }
  return store;
}
