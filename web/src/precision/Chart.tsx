// The canvas, and the pointer and keys that move about on it.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTheme } from "../lib/theme.ts";
import { paint, type Look } from "./picture.ts";
import { clamp, columnOf, contains, count, fitted, inputAt, inputOfColumn, panned, placeOf, zoomed } from "./span.ts";
import type { Catalogue, Measurement, Span } from "./wasm.ts";

/** A shorter drag is a click, in CSS pixels. */
const SHORTEST_DRAG = 8;
/** A window that is being resized is measured for once it rests. */
const RESIZE_PAUSE_MS = 200;
export const ZOOM_STEP = 4;

interface Props {
  measurement: Measurement | undefined;
  look: Look;
  margins: Catalogue["margins"];
  domain: Span;
  /** The span asked for, which the measurement may not have caught up with. */
  span: Span;
  cursor: number | undefined;
  /** What a screen reader says of the cursor. */
  cursorText: string;
  onColumns(columns: number): void;
  onPoint(input: number | undefined): void;
  onPin(input: number): void;
  onSpan(span: Span): void;
  children: ComponentChildren;
}

/** Device pixels to a CSS pixel, which change with the browser's zoom and from screen to screen. */
function usePixelRatio(): number {
  const [ratio, setRatio] = useState(devicePixelRatio);
  useEffect(() => {
    const query = matchMedia(`(resolution: ${ratio}dppx)`);
    const update = () => setRatio(devicePixelRatio);
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, [ratio]);
  return ratio;
}

export function Chart(props: Props) {
  const { measurement, look, margins, domain, span, cursor, onPoint, onPin, onSpan } = props;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [drag, setDrag] = useState<{ start: number; end: number }>();
  const [theme, ratio] = [useTheme(), usePixelRatio()];
  const columns = Math.max(0, width - margins.left - margins.right);
  const shown = measurement?.request.span ?? span;

  useLayoutEffect(() => {
    const element = frame.current!;
    const observer = new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => props.onColumns(columns), measurement ? RESIZE_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [columns]);

  useLayoutEffect(() => {
    // Setting the size also clears it.
    Object.assign(canvas.current!, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    if (measurement && columns > 0) paint(canvas.current!, measurement, look, ratio);
  }, [measurement, look.view, look.units, theme, width, height, ratio]);

  function placeOfEvent({ clientX }: MouseEvent): number {
    return clamp((clientX - frame.current!.getBoundingClientRect().left - margins.left) / columns, 0, 1);
  }
  const inputOfPlace = (place: number) =>
    measurement ? inputOfColumn(measurement, Math.floor(place * measurement.columns.length)) : inputAt(shown, place);
  const isSelecting = drag !== undefined && Math.abs(drag.end - drag.start) * columns >= SHORTEST_DRAG;

  function press(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    setDrag({ start: placeOfEvent(event), end: placeOfEvent(event) });
  }
  function move(event: PointerEvent) {
    if (!event.isPrimary) return;
    setDrag((held) => held && { ...held, end: placeOfEvent(event) });
    onPoint(inputOfPlace(placeOfEvent(event)));
  }
  function release(event: PointerEvent) {
    if (!drag) return;
    const end = placeOfEvent(event);
    setDrag(undefined);
    onPoint(undefined);
    if (Math.abs(end - drag.start) * columns < SHORTEST_DRAG) return onPin(inputOfPlace(drag.start));
    const chosen = { from: inputAt(shown, Math.min(drag.start, end)), to: inputAt(shown, Math.max(drag.start, end)) };
    onSpan(fitted(domain, chosen.from, count(chosen)));
  }

  function handleKey(event: KeyboardEvent) {
    if (!measurement || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = cursor ?? inputAt(shown, 0.5);
    const toColumn = (column: number) => () => onPoint(inputOfColumn(measurement, column));
    const step = (columnsMoved: number) => toColumn(columnOf(measurement, at) + columnsMoved);
    const pan = (direction: number) => () => onSpan(panned(domain, span, direction));
    const zoom = (factor: number) => () => onSpan(zoomed(domain, span, at, factor));
    const page = Math.ceil(measurement.columns.length / 20);
    const actions: Record<string, () => void> = {
      ArrowLeft: event.shiftKey ? pan(-1) : step(-1),
      ArrowRight: event.shiftKey ? pan(1) : step(1),
      PageDown: step(-page),
      PageUp: step(page),
      Home: toColumn(0),
      End: toColumn(Infinity),
      Enter: () => onPin(at),
      Escape: () => setDrag(undefined),
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      "0": () => onSpan(domain),
    };
    const action = actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  const percent = (place: number) => `${place * 100}%`;
  return (
    <div class="precision-chart" ref={frame}>
      <canvas ref={canvas} style={{ width: `${width}px`, height: `${height}px` }} aria-hidden="true" />
      <div
        class="precision-surface"
        style={{ inset: `${margins.top}px ${margins.right}px ${margins.bottom}px ${margins.left}px` }}
        role="slider"
        tabIndex={0}
        aria-label="Input on the error plot"
        aria-describedby="precision-keys"
        aria-valuemin={shown.from}
        aria-valuemax={shown.to}
        aria-valuenow={cursor ?? shown.from}
        aria-valuetext={props.cursorText}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => setDrag(undefined)}
        onPointerLeave={() => onPoint(undefined)}
        onBlur={() => onPoint(undefined)}
        onKeyDown={handleKey}
      >
        {isSelecting && (
          <div class="precision-selection" style={{ left: percent(Math.min(drag.start, drag.end)), width: percent(Math.abs(drag.end - drag.start)) }} />
        )}
        {!isSelecting && cursor !== undefined && contains(shown, cursor) && (
          <div class="precision-cursor" style={{ left: percent(placeOf(shown, cursor)) }} />
        )}
      </div>
      {props.children}
    </div>
  );
}
