import { ARENA_GAME, type Summary } from "../engine/model.ts";

/** What a file is a record of, as parameters of `#/replay`. Files are compared with others of their subject. */
export type Subject = { seed: number; game?: undefined } | { game: string; seed?: undefined };

type Header = Pick<Summary, "game" | "seed">;

export function subjectOf({ game, seed }: Header): Subject {
  return game === ARENA_GAME && seed !== null ? { seed } : { game: game || "Unnamed game" };
}

/** The subject of the last file that says the most about itself. */
export function subjectOfMany(headers: Header[]): Subject | undefined {
  const named = headers.findLast(({ game }) => game) ?? headers.at(-1);
  return named && subjectOf(headers.findLast(({ game, seed }) => game === named.game && seed !== null) ?? named);
}

/** `game` and `seed` are optional, so as in `fmath diff`, leaving one out is no difference. */
export function fits({ game, seed }: Header, subject: Subject): boolean {
  if (!game) return true;
  return subject.seed === undefined ? game === subject.game : game === ARENA_GAME && (seed ?? subject.seed) === subject.seed;
}

export const subjectName = ({ game, seed }: Subject): string => game ?? `Arena, seed ${seed}`;
