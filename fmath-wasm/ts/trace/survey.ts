// Notes the properties of a game that its description leaves out, for the diff to name.

const MAX_NAMES = 256;
/** An object with more keys than this is a table, and its keys say nothing. */
const MAX_KEYS = 1024;
/** A search for entities inside a property goes this deep, and looks at this many values. */
const [MAX_DEPTH, MAX_SEARCHED] = [3, 20_000];
/** A property that held none is searched again after this many records. */
const SEARCH_INTERVAL = 60;

/** Where objects of one shape sit in the description, such as `player.` or `player.items[].`. */
interface Place {
  prefix: string;
  /** The keys that need no further look. */
  settled: Set<string>;
  /** Only global state is expected to hold the entities. */
  isGlobal: boolean;
  depth: number;
}

type Stray = [owner: Record<string, unknown>, key: string, place: Place];

export const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isCollection = (value: object) => Array.isArray(value) || value instanceof Map || value instanceof Set;

function valuesOf(value: object): Iterable<unknown> {
  if (ArrayBuffer.isView(value)) return [0];
  return isCollection(value) ? value.values() : Object.values(value);
}

/** An instance of a class may have private fields. */
function isEmpty(value: object): boolean {
  const isOpen = isCollection(value) || (value.constructor?.name ?? "Object") === "Object";
  return isOpen && valuesOf(value)[Symbol.iterator]().next().done === true;
}

export class Survey {
  readonly #names = new Set<string>();
  readonly #places = new Map<string, Place>();
  readonly #searched = new Set<string>();
  #records = 0;
  /** Counts the changes to `names`. */
  revision = 0;

  // These are of the present record.
  #described: { objects: unknown[]; keys: string[] }[] = [];
  #strays: Stray[] = [];
  #keysByObject?: Map<unknown, string[]>;
  #sawGame = false;
  #game: unknown;

  /** Such as `player.cooldown`. */
  get names(): string[] {
    return [...this.#names];
  }

  begin(game: unknown): void {
    [this.#described, this.#strays, this.#keysByObject] = [[], [], undefined];
    [this.#game, this.#sawGame] = [game, false];
    if (this.#records++ % SEARCH_INTERVAL === 0) this.#searched.clear();
  }

  /** Returns what to call with each object of which `keys` are recorded. */
  inspector(prefix: string, keys: string[], isGlobal: boolean): (object: unknown) => void {
    const place = this.#placeAt(prefix, keys, isGlobal, 0);
    const objects: unknown[] = [];
    this.#described.push({ objects, keys });
    return (object) => {
      objects.push(object);
      if (object === this.#game) this.#sawGame = true;
      this.#findStrays(object, place);
    };
  }

  finish(): void {
    const game = this.#game;
    if (!this.#sawGame && isObject(game) && !isCollection(game)) this.#findStrays(game, this.#placeAt("game.", [], true, 0));
    // Judging one may add more.
    for (const stray of this.#strays) this.#judge(stray);
  }

  #placeAt(prefix: string, keys: string[], isGlobal: boolean, depth: number): Place {
    const place = this.#places.get(prefix) ?? { prefix, settled: new Set(keys), isGlobal, depth };
    this.#places.set(prefix, place);
    return place;
  }

  #findStrays(object: unknown, place: Place): void {
    if (!isObject(object) || ArrayBuffer.isView(object) || place.settled.size > MAX_KEYS) return;
    for (const key in object) if (!place.settled.has(key)) this.#strays.push([object, key, place]);
  }

  #judge([owner, key, place]: Stray): void {
    const name = (place.prefix + key).replaceAll("?.", ".");
    if (place.settled.has(key) || this.#searched.has(name)) return;
    const value = owner[key];
    const settle = (isLeftOut: boolean) => {
      place.settled.add(key);
      this.#note(name, isLeftOut);
    };
    // While it is empty, nothing is left out.
    if (place.isGlobal && isObject(value) && isEmpty(value)) return;
    // One object may be in several kinds, each with some of its fields.
    if (typeof value === "function" || this.#keysOf(owner)?.includes(key)) return settle(false);
    if (!place.isGlobal || (value !== null && value !== undefined && !isObject(value))) return settle(true);
    if (isObject(value) && this.#keysOf(value)) return settle(false);

    this.#searched.add(name);
    if (!isObject(value)) return this.#note(name, true);
    if (!this.#holdsEntity(value, place.depth, { left: MAX_SEARCHED })) return this.#note(name, true);
    const isTable = isCollection(value) || Object.values(value).every((each) => this.#keysOf(each));
    if (isTable || /^\d/.test(Object.keys(value)[0])) return settle(false);
    this.#note(name, false);
    this.#findStrays(value, this.#placeAt(`${name}.`, [], true, place.depth + 1));
  }

  #holdsEntity(holder: object, depth: number, budget: { left: number }): boolean {
    if (depth === MAX_DEPTH) return false;
    for (const value of valuesOf(holder)) {
      if (budget.left-- <= 0) return false;
      if (isObject(value) && (this.#keysOf(value) || this.#holdsEntity(value, depth + 1, budget))) return true;
    }
    return false;
  }

  /** The keys that are recorded of an object, if it is described at all. Few records need this. */
  #keysOf(object: unknown): string[] | undefined {
    if (!this.#keysByObject) {
      this.#keysByObject = new Map();
      for (const { objects, keys } of this.#described) {
        for (const each of objects) this.#keysByObject.set(each, this.#keysByObject.get(each)?.concat(keys) ?? keys);
      }
    }
    return this.#keysByObject.get(object);
  }

  #note(name: string, isLeftOut: boolean): void {
    const before = this.#names.size;
    // JSON from JavaScript may hold half of a surrogate pair, which Rust refuses.
    const shown = [...name.replaceAll(/\p{Cs}/gu, "\ufffd")].slice(0, 128).join("");
    if (!isLeftOut) this.#names.delete(shown);
    else if (before < MAX_NAMES) this.#names.add(shown);
    if (this.#names.size !== before) this.revision++;
  }
}
