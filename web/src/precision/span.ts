// Zooming and panning, on raw inputs.
import type { Measurement, Span } from "./wasm.ts";

/** Zooming in stops at this many inputs. */
export const FEWEST = 8;
/** Few enough that each input is a dot, on a phone too. */
export const CLOSE_UP = 33;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const count = ({ from, to }: Span): number => to - from + 1;
export const middle = ({ from, to }: Span): number => Math.round((from + to) / 2);
export const contains = ({ from, to }: Span, input: number): boolean => from <= input && input <= to;

/** The span of this size that starts nearest to `from` and stays in the domain. */
export function fitted(domain: Span, from: number, size: number): Span {
  const length = clamp(Math.round(size), FEWEST, count(domain));
  const start = clamp(Math.round(from), domain.from, domain.to - length + 1);
  return { from: start, to: start + length - 1 };
}

export const around = (domain: Span, input: number, size: number): Span => fitted(domain, input - (size - 1) / 2, size);

export const zoomed = (domain: Span, span: Span, input: number, factor: number): Span =>
  around(domain, input, Math.max(FEWEST, count(span) / factor));

/** Moved by half its width, to the left (-1) or the right (1). */
export const panned = (domain: Span, span: Span, direction: number): Span =>
  fitted(domain, span.from + (direction * count(span)) / 2, count(span));

/** How far across the plot an input lies, from 0 to 1. */
export const placeOf = (span: Span, input: number): number => (input - span.from + 0.5) / count(span);

export const inputAt = (span: Span, place: number): number => clamp(span.from + Math.floor(place * count(span)), span.from, span.to);

export const columnOf = ({ request, columns }: Measurement, input: number): number =>
  Math.floor(((input - request.span.from) * columns.length) / count(request.span));

/** The input that a column stands for: its worst, or its middle if all of them saturated. */
export function inputOfColumn({ request, columns }: Measurement, column: number): number {
  const index = clamp(column, 0, columns.length - 1);
  return columns[index]?.fmath.worstInput ?? inputAt(request.span, (index + 0.5) / columns.length);
}
