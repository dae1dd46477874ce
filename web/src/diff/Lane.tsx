import type { Agreement, Span } from "../engine/model.ts";
import { whole } from "../lib/format.ts";
import "./diff.css";

export interface Range {
  first: number;
  last: number;
}

export const AGREEMENT_WORDS: Record<Agreement, string> = {
  agrees: "agrees",
  differs: "differs",
  alone: "has nothing to compare with",
  absent: "is not recorded",
  mixed: "differs on and off",
};

function describeTicks({ first, last, agreement, uncompared }: Span): string {
  const gaps = uncompared ? `, of which ${whole(uncompared)} were not compared` : "";
  return `${AGREEMENT_WORDS[agreement]} from tick ${whole(first)} to ${whole(last)}${gaps}`;
}

interface LaneProps {
  label: string;
  spans: readonly Span[];
  range: Range;
  describe?(span: Span): string;
}

/** A bar that shows where a device agrees with the others. A single differing tick stays visible. */
export function Lane({ label, spans, range, describe = describeTicks }: LaneProps) {
  const percent = (ticks: number) => `${(100 * ticks) / (range.last - range.first + 1)}%`;
  const shown = spans.filter(({ first, last }) => last >= range.first && first <= range.last);
  return (
    <div class="lane" role="img" aria-label={`${label}: ${spans.slice(0, 4).map(describe).join("; ")}`}>
      {shown.map((span) => {
        const [first, last] = [Math.max(span.first, range.first), Math.min(span.last, range.last)];
        const style = { left: `min(${percent(first - range.first)}, 100% - 3px)`, width: percent(last - first + 1) };
        return <span key={span.first} class={`lane-${span.agreement}${span.uncompared ? " lane-gaps" : ""}`} style={style} title={describe(span)} />;
      })}
    </div>
  );
}
