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
  /** The keys that need none until the next round of searches. */
  searched: Set<string>;
  /** Only global state is expected to hold the entities. */
  isGlobal: boolean;
  depth: number;
  /** Whether it has more than `MAX_KEYS`. */
  isTable: boolean;
}

type Owner = Record<string, unknown>;
type Stray = [owner: Owner, key: string, place: Place];

export const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isCollection = (value: object) => Array.isArray(value) || value instanceof Map || value instanceof Set;

function valuesOf(value: object): Iterable<unknown> {
  if (ArrayBuffer.isView(value)) return [0];
  return isCollection(value) ? value.values() : Object.values(value);
}

/** An instance of a class may have private fields. */
function isEmpty(value: object): boolean {
  if (isCollection(value)) return (Array.isArray(value) ? value.length : value.size) === 0;
  if (ArrayBuffer.isView(value) || (value.constructor?.name ?? "Object") !== "Object") return false;
  for (const key in value) if (Object.hasOwn(value, key)) return false;
  return true;
}

const hasTellingKeys = (object: unknown, place: Place): object is Owner =>
  isObject(object) && !ArrayBuffer.isView(object) && !place.isTable;

function searchAgain({ searched }: Place): void {
  if (searched.size > 0) searched.clear();
}

/** Sees each object at one place of the description, of which `keys` are recorded. */
export class Watch {
  /** The first `count` are those of the present record. */
  readonly objects: unknown[] = [];
  count = 0;
  /** Settled keys, in the order in which the last object had them. Comparing is quicker than a look-up. */
  readonly #lastKeys: string[] = [];

  constructor(
    readonly keys: string[],
    readonly place: Place,
    readonly survey: Survey,
  ) {}

  /** Notes that an object is described, and says whether to go through its keys. */
  admit(object: unknown): object is Owner {
    this.objects[this.count++] = object;
    if (object === this.survey.game) this.survey.sawGame = true;
    return hasTellingKeys(object, this.place);
  }

  /** Whether a key needs no look. `index` counts the calls for this object. */
  isSettled(key: string, index: number): boolean {
    if (index < this.#lastKeys.length && key === this.#lastKeys[index]) return true;
    if (!this.place.settled.has(key)) return false;
    this.#lastKeys[index] = key;
    return true;
  }

  findStrays(object: unknown): void {
    this.survey.findStrays(object, this.place);
  }
}

export class Survey {
  readonly #names = new Set<string>();
  readonly #places = new Map<string, Place>();
  #records = 0;
  /** Counts the changes to `names`. */
  revision = 0;

  // These are of the present record.
  game: unknown;
  sawGame = false;
  #kinds: readonly { watches: Watch[] }[] = [];
  #strays: Stray[] = [];
  #keysByObject?: Map<unknown, string[]>;

  /** Such as `player.cooldown`. */
  get names(): string[] {
    return [...this.#names];
  }

  watch(prefix: string, keys: string[], isGlobal: boolean): Watch {
    return new Watch(keys, this.#placeAt(prefix, keys, isGlobal, 0), this);
  }

  begin(game: unknown): void {
    this.game = game;
    this.sawGame = false;
    this.#keysByObject = undefined;
    if (this.#strays.length > 0) this.#strays = [];
    if (this.#records++ % SEARCH_INTERVAL === 0) this.#places.forEach(searchAgain);
  }

  /** `kinds` have the watches that saw this record. */
  finish(kinds: readonly { watches: Watch[] }[]): void {
    const { game } = this;
    this.#kinds = kinds;
    if (!this.sawGame && isObject(game) && !isCollection(game)) {
      this.findStrays(game, this.#places.get("game.") ?? this.#placeAt("game.", [], true, 0));
    }
    // Judging one may add more.
    for (let index = 0; index < this.#strays.length; index++) this.#judge(this.#strays[index]);
  }

  #placeAt(prefix: string, keys: string[], isGlobal: boolean, depth: number): Place {
    const place = this.#places.get(prefix) ?? { prefix, settled: new Set(keys), searched: new Set(), isGlobal, depth, isTable: false };
    this.#places.set(prefix, place);
    return place;
  }

  findStrays(object: unknown, place: Place): void {
    if (!hasTellingKeys(object, place)) return;
    for (const key in object) {
      if (place.settled.has(key) || place.searched.has(key)) continue;
      // While it is empty, nothing is left out.
      const value = place.isGlobal && object[key];
      if (!isObject(value) || !isEmpty(value)) this.#strays.push([object, key, place]);
    }
  }

  #judge([owner, key, place]: Stray): void {
    if (place.settled.has(key) || place.searched.has(key)) return;
    const name = (place.prefix + key).replaceAll("?.", ".");
    const value = owner[key];
    const settle = (isLeftOut: boolean) => {
      place.isTable = place.settled.add(key).size > MAX_KEYS;
      this.#note(name, isLeftOut);
    };
    // One object may be in several kinds, each with some of its fields.
    if (typeof value === "function" || this.#keysOf(owner)?.includes(key)) return settle(false);
    if (!place.isGlobal || (value !== null && value !== undefined && !isObject(value))) return settle(true);
    if (isObject(value) && this.#keysOf(value)) return settle(false);

    place.searched.add(key);
    if (!isObject(value)) return this.#note(name, true);
    if (!this.#holdsEntity(value, place.depth, { left: MAX_SEARCHED })) return this.#note(name, true);
    const isTable = isCollection(value) || Object.values(value).every((each) => this.#keysOf(each));
    if (isTable || /^\d/.test(Object.keys(value)[0])) return settle(false);
    this.#note(name, false);
    this.findStrays(value, this.#placeAt(`${name}.`, [], true, place.depth + 1));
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
      for (const { objects, count, keys } of this.#kinds.flatMap((kind) => kind.watches)) {
        for (const each of objects.slice(0, count)) this.#keysByObject.set(each, this.#keysByObject.get(each)?.concat(keys) ?? keys);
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
