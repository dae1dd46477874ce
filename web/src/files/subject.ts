import { ARENA_GAME, COURSE_GAME, type SceneName, type Summary } from "../engine/model.ts";

/**
 * What a file is a record of, as parameters of `#/replay`. Files are compared with others of their subject.
 * One with a seed can be played here, and is of the arena unless it names the course.
 */
export type Subject = { seed: number; scene?: "course"; game?: undefined } | { game: string; seed?: undefined; scene?: undefined };

type Header = Pick<Summary, "game" | "seed" | "course">;

export const sceneOf = ({ scene }: Subject): SceneName => scene ?? "arena";

export function subjectOf({ game, seed }: Header): Subject {
  if (seed !== null && game === COURSE_GAME) return { scene: "course", seed };
  return game === ARENA_GAME && seed !== null ? { seed } : { game: game || "Unnamed game" };
}

/** The subject of the last file that says the most about itself. A report, which holds both games, follows a trace of the course. */
export function subjectOfMany(headers: Header[]): Subject | undefined {
  const last = headers.findLast(({ game }) => game) ?? headers.at(-1);
  const named = (last?.course && headers.findLast(({ game }) => game === last.course)) || last;
  return named && subjectOf(headers.findLast(({ game, seed }) => game === named.game && seed !== null) ?? named);
}

/** `game` and `seed` are optional, so as in `fmath diff`, leaving one out is no difference. */
export function fits({ game, seed, course }: Header, subject: Subject): boolean {
  if (!game) return true;
  if (subject.seed === undefined) return [game, course].includes(subject.game);
  return [game, course].includes(subject.scene ? COURSE_GAME : ARENA_GAME) && (seed ?? subject.seed) === subject.seed;
}

export const subjectName = ({ game, seed, scene }: Subject): string => game ?? `${scene ? "Course" : "Arena"}, seed ${seed}`;
