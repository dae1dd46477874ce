// A level's object, which keeps its memory in wasm until it is garbage collected.
import { refuse } from "../check.js";
import { renewViews, wasm } from "./module.js";

// Where there is no registry, as in some workers, levels last as long as the module.
const registry = typeof FinalizationRegistry === "function" ? new FinalizationRegistry<number>(wasm.level_drop) : undefined;

/** A static mesh of triangles. Make one with the functions of `level`. It never needs freeing. */
export class Level {
  readonly #handle: number;

  private constructor(handle: number) {
    this.#handle = handle;
    registry?.register(this, handle);
  }

  /** @internal */
  static of(handle: number): Level {
    renewViews();
    return new Level(handle);
  }

  /** @internal */
  static handleOf(level: Level, where: string): number {
    return typeof level === "object" && level !== null && #handle in level
      ? level.#handle
      : refuse(level, where, "a Level", "Make one with level.fromBaked, level.fromThree or level.create");
  }
}
