import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GrowthPoint } from "../engine/model.ts";
import { count, whole } from "../lib/format.ts";
import { useStore, type Store } from "../lib/store.ts";

export type Measure = "largest_raw" | "values";

const HEIGHT = 176;
const MARGIN = { top: 8, right: 12, bottom: 22 };
/** The room between the axis, where zero is drawn, and 1. */
const ZERO_GAP = 16;

interface GrowthPlotProps {
  series: { label: string; colour: string; growth: GrowthPoint[] }[];
  measure: Measure;
  /** The tick of the divergence. */
  start: number;
  tick: Store<number>;
}

function useWidth() {
  const ref = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return { ref, width };
}

function powers(base: number, limit: number): number[] {
  const list = [1];
  while (list.at(-1)! < limit) list.push(list.at(-1)! * base);
  return list;
}

/** 65,536 raw is 1.0, so larger gaps read better as whole numbers. */
const rawLabel = (raw: number) => (raw >= 65_536 ? `${whole(raw / 65_536)}.0` : `${whole(raw)} raw`);

function Cursor({ tick, start, span, x }: { tick: Store<number>; start: number; span: number; x: (after: number) => number }) {
  const after = useStore(tick) - start;
  return after >= 0 && after <= span ? <line class="growth-cursor" x1={x(after)} x2={x(after)} y1={MARGIN.top} y2={HEIGHT - MARGIN.bottom} /> : null;
}

/** Both axes are logarithmic: a desync starts at 1 raw and may take thousands of ticks to be seen. */
export function GrowthPlot({ series, measure, start, tick }: GrowthPlotProps) {
  const { ref, width } = useWidth();
  const points = series.flatMap(({ growth }) => growth);
  const span = Math.max(1, ...points.map((point) => point.tick - start));
  const largest = Math.max(0, ...points.map((point) => point[measure]));
  const isRaw = measure === "largest_raw";
  const levels = powers(isRaw ? (largest > 2 ** 24 ? 256 : 16) : 10, Math.max(2, largest));
  const label = isRaw ? rawLabel : whole;

  const [left, bottom] = [isRaw ? 64 : 40, HEIGHT - MARGIN.bottom];
  const x = (after: number) => left + ((width - left - MARGIN.right) * Math.log1p(Math.max(0, after))) / Math.log1p(span);
  const y = (value: number) => (value < 1 ? bottom : bottom - ZERO_GAP - ((bottom - ZERO_GAP - MARGIN.top) * Math.log(value)) / Math.log(levels.at(-1)!));
  const steps = (growth: GrowthPoint[]) =>
    growth.map((point, index) => (index === 0 ? `M${x(point.tick - start)} ${y(point[measure])}` : `H${x(point.tick - start)}V${y(point[measure])}`)).join("");
  const marks = [0, ...powers(10, span)].filter((after) => after <= span && x(after) < width - 24);

  return (
    <figure class="growth" ref={ref}>
      <svg height={HEIGHT} role="img" aria-label={`The difference reaches ${whole(largest)} ${isRaw ? "raw" : "values"} within ${count(span, "tick")}`}>
        {[0, ...levels].map((level) => (
          <g key={level}>
            <line x1={left} x2={width - MARGIN.right} y1={y(level)} y2={y(level)} />
            <text x={left - 8} y={y(level) + 4} text-anchor="end">{level === 0 ? 0 : label(level)}</text>
          </g>
        ))}
        {marks.map((after) => <text key={after} x={x(after)} y={HEIGHT - 4} text-anchor="middle">{whole(after)}</text>)}
        <Cursor tick={tick} start={start} span={span} x={x} />
        {series.map(({ colour, growth }, index) => (
          <g key={index} style={{ color: colour }}>
            <path class="growth-area" d={`${steps(growth)}V${bottom}H${x(growth[0]!.tick - start)}z`} />
            <path class="growth-line" d={steps(growth)} />
          </g>
        ))}
      </svg>
      <figcaption class="legend">
        {series.map(({ label: name, colour }, index) => <span key={index}><i style={{ color: colour }} />{name}</span>)}
        <span class="growth-axis">Ticks after {whole(start)}</span>
      </figcaption>
    </figure>
  );
}
