// Runs a description, tick after tick, and gives the state as the words that are hashed.
import { notU32, refuse, unsigned } from "../check.js";
import { MAX_WIDTH } from "../generated/traced.js";
import type { Describe, Dump } from "./describe.js";
import { type Context, type Field, hasTypes, objectOf } from "./fields.js";
import { isObject, type Survey } from "./survey.js";
import { Words } from "./words.js";
import { writeObject } from "./write.js";

const HOW = "It must call dump.one or dump.kind for each part of the state before it returns";

class Kind implements Context {
  readonly fields: Context["fields"] = [];
  readonly watches: Context["watches"] = [];
  readonly entity: Field;
  readonly whereId: string;
  /** Where the number of its entities is in the words. */
  countAt = 0;

  constructor(
    readonly name: string,
    types: Record<string, unknown>,
    readonly isGlobal: boolean,
    readonly caller: string,
    readonly survey: Survey | undefined,
    readonly words: Words,
  ) {
    this.entity = objectOf(types, "", this);
    // Only a list writes a field more than once.
    words.slack = Math.max(words.slack, 1 + MAX_WIDTH * this.fields.length);
    this.whereId = `${caller}, id of ${name}`;
  }

  begin(): this {
    for (let index = 0; index < this.watches.length; index++) this.watches[index].count = 0;
    this.countAt = this.words.length;
    this.words.push(0);
    return this;
  }

  /** Its parameters are those of a `Map`'s `forEach`. */
  add(entity: unknown, id: unknown): void {
    const { words } = this;
    const at = words.length;
    words.reserve(at);
    words.array[this.countAt]++;
    words.array[at] = unsigned(id, this.whereId, notU32);
    words.length = writeObject(this.entity, entity, words, at + 1);
  }
}

export class Dumper {
  readonly words = new Words();
  /** While it is, the game's own code may start another record, which needs another dumper. */
  isRunning = false;
  /** Those of the last run, which the next most likely names again. */
  readonly #kinds: Kind[] = [];
  #named = 0;
  #json: string | undefined;

  readonly #dump: Dump = {
    kind: (name, entities, types) => {
      const kind = this.#begin(name, types, false);
      // Iterating would make a pair for each.
      if (entities?.constructor === Map) return (entities as Map<number, unknown>).forEach(kind.add, kind);
      for (const pair of entities) {
        if (!Array.isArray(pair)) refuse(pair, `${this.caller}, ${name}`, "[id, entity] pairs, as entries() gives");
        kind.add(pair[1], pair[0]);
      }
    },
    array: (name, entities, types) => {
      const kind = this.#begin(name, types, false);
      if (!Array.isArray(entities)) refuse(entities, `${this.caller}, ${name}`, "an array of entities");
      for (let index = 0; index < entities.length; index++) kind.add(entities[index], index);
    },
    one: (name, entity, types) => this.#begin(name, types, true).add(entity, 0),
  };

  /** `caller` starts the messages of errors. */
  constructor(
    readonly caller: string,
    readonly survey?: Survey,
  ) {}

  /** Fills `words`, and gives the kinds as the JSON of a trace's header. */
  run<Game>(describe: Describe<Game>, game: Game): string {
    if (typeof describe !== "function") refuse(describe, this.caller, "a function that describes the state");
    this.words.clear();
    this.#named = 0;
    this.isRunning = true;
    try {
      this.survey?.begin(game);
      const returned: unknown = describe(game, this.#dump);
      // An array is what `teams.map((team) => dump.kind(...))` happens to give.
      if (isObject(returned) && !Array.isArray(returned)) this.#refuseResult(returned);
      if (this.#named < this.#kinds.length) [this.#kinds.length, this.#json] = [this.#named, undefined];
      const json = (this.#json ??= this.#kindsAsJson());
      this.survey?.finish(this.#kinds);
      return json;
    } finally {
      this.isRunning = false;
    }
  }

  #begin(name: string, types: unknown, isGlobal: boolean): Kind {
    if (!isObject(types)) refuse(types, `${this.caller}, ${name}`, "an object with the type of each field");
    let kind = this.#kinds[this.#named];
    if (kind === undefined || kind.name !== name || kind.isGlobal !== isGlobal || !hasTypes(kind.entity, types)) {
      kind = this.#kinds[this.#named] = new Kind(name, types, isGlobal, this.caller, this.survey, this.words);
      this.#json = undefined;
    }
    this.#named++;
    return kind.begin();
  }

  #kindsAsJson(): string {
    const kinds = this.#kinds.map(({ name, fields }) => ({ name, fields }));
    if (kinds.every(({ fields }) => fields.length === 0)) throw new TypeError(`${this.caller}: describe named no field. ${HOW}`);
    return JSON.stringify(kinds);
  }

  #refuseResult(returned: object): never {
    const isAsync = "then" in returned;
    // The error below says it all. A second one, later, would end the process.
    if (isAsync) Promise.resolve(returned).catch(() => {});
    throw new TypeError(`${this.caller}: describe ${isAsync ? "is async" : "returned an object"}. ${HOW}`);
  }
}
