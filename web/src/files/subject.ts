import { ARENA_GAME, type Summary } from "../engine/model.ts";

/** What a file is a record of, as parameters of `#/replay`. Files are compared with others of their subject. */
export type Subject = { seed: number; game?: undefined } | { game: string; seed?: undefined };

export function subjectOf({ game, seed }: Pick<Summary, "game" | "seed">): Subject {
  return game === ARENA_GAME && seed !== null ? { seed } : { game: game || "Unnamed game" };
}

export const isSameSubject = (a: Subject, b: Subject): boolean => a.seed === b.seed && a.game === b.game;

export const subjectName = ({ game, seed }: Subject): string => game ?? `Arena, seed ${seed}`;
