type Intersection<Parts> = Parts extends [infer First, ...infer Rest] ? First & Intersection<Rest> : unknown;

/** One object with the members of all. Unlike a spread, its type keeps their documentation in the declarations. */
export function namespace<Parts extends object[]>(...parts: Parts): Intersection<Parts> {
  return parts.reduce((all, part) => ({ ...all, ...part })) as Intersection<Parts>;
}
