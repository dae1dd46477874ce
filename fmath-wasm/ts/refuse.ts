// The errors for bad arguments.

/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value ? "an object" : String(value);
}

/** Throws the error for an argument of the function `where` that is not `expected`. */
export function refuse(value: unknown, where: string, expected: string, hint = ""): never {
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${where}: expected ${expected}, got ${show(value)}${hint && `. ${hint}`}`);
}

/** Throws the error for a bad value of one type. */
export type Refusal = (value: unknown, where: string) => never;

export function refusal(expected: string, hint: string): Refusal {
  return (value, where) => refuse(value, where, expected, hint);
}
