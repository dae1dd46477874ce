// The controls under the plot: what is measured, and how closely.
import { useState } from "preact/hooks";
import { messageOf } from "../lib/serve.ts";
import { Button, Field, Notice, type Tone } from "../ui/index.ts";
import { ZOOM_STEP } from "./Chart.tsx";
import { grouped, inputText } from "./format.ts";
import { count, FEWEST, panned, zoomed } from "./span.ts";
import { readEnd, type Span, type Spec } from "./wasm.ts";

/** More than any axis holds. */
export const EVERY_INPUT = 2 ** 32;

interface Props {
  spec: Spec;
  span: Span;
  /** The input that zooming centres on. */
  centre: number;
  samples: number;
  defaultSamples: number;
  onSpan(span: Span): void;
  onSamples(samples: number): void;
}

interface EndProps {
  label: string;
  text: string;
  onCommit(text: string): void;
}

/** Holds its own draft, so that progress elsewhere does not overwrite what is being typed. */
function End({ label, text, onCommit }: EndProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <Field label={label}>
      <input
        type="text"
        spellcheck={false}
        autocomplete="off"
        value={draft ?? text}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => {
          setDraft(undefined);
          onCommit(event.currentTarget.value);
        }}
      />
    </Field>
  );
}

/** The range with one end as typed, and a sentence for each way in which it is not what was asked for. */
function withEnd(spec: Spec, span: Span, end: keyof Span, text: string): { next: Span; changes: string[] } {
  const { input, moved } = readEnd(spec.name, end, text);
  const shown = (raw: number) => inputText(raw, spec.input);
  const axis = `from ${shown(spec.domain.from)} to ${shown(spec.domain.to)}`;
  const changes: string[] = [];
  if (moved === "wrapped") changes.push(`${text.trim()} wraps round to ${shown(input)}.`);
  if (moved === "clamped") changes.push(`${text.trim()} is off the axis, which runs ${axis}. The plot stops at ${shown(input)}.`);
  const typed = { ...span, [end]: input };
  if (typed.from <= typed.to) return { next: typed, changes };
  // An end typed beyond the other one sends that to its limit, ready to be typed next.
  const other = end === "from" ? `To is now ${shown(spec.domain.to)}` : `From is now ${shown(spec.domain.from)}`;
  return { next: { ...spec.domain, [end]: input }, changes: [...changes, `A range runs upward and cannot pass the end of the axis, so ${other}.`] };
}

export function RangeBar({ spec, span, centre, samples, defaultSamples, onSpan, onSamples }: Props) {
  /** About the last thing typed. It shows for as long as the range that it led to. */
  const [remark, setRemark] = useState<{ tone: Tone; text: string; range: string }>();
  const nameOf = ({ from, to }: Span) => [spec.name, from, to].join();
  const { domain, input } = spec;
  const isWhole = count(span) === count(domain);
  const choices = [...new Set([defaultSamples, 2 ** 22, 2 ** 26, EVERY_INPUT, samples])].sort((a, b) => a - b);

  function commit(end: keyof Span, text: string) {
    try {
      const { next, changes } = withEnd(spec, span, end, text);
      setRemark({ tone: "warn", text: changes.join(" "), range: nameOf(next) });
      onSpan(next);
    } catch (error) {
      setRemark({ tone: "bad", text: messageOf(error), range: nameOf(span) });
    }
  }
  const end = (label: string, key: keyof Span) => (
    <End label={label} text={inputText(span[key], input)} onCommit={(text) => commit(key, text)} />
  );

  return (
    <>
      <div class="precision-range">
        {end("From", "from")}
        {end("To", "to")}
        <Field label="Inputs to run">
          <select value={samples} onChange={(event) => onSamples(Number(event.currentTarget.value))}>
            {choices.map((choice) => (
              <option key={choice} value={choice}>{choice === EVERY_INPUT ? "The whole range" : `Up to ${grouped(choice)}`}</option>
            ))}
          </select>
        </Field>
        <div class="precision-moves" role="group" aria-label="Move the plot">
          <Button icon="chevron" aria-label="Pan left" disabled={span.from === domain.from} onClick={() => onSpan(panned(domain, span, -1))} />
          <Button aria-label="Zoom out" disabled={isWhole} onClick={() => onSpan(zoomed(domain, span, centre, 1 / ZOOM_STEP))}>−</Button>
          <Button aria-label="Zoom in" disabled={count(span) <= FEWEST} onClick={() => onSpan(zoomed(domain, span, centre, ZOOM_STEP))}>+</Button>
          <Button icon="chevron" aria-label="Pan right" disabled={span.to === domain.to} onClick={() => onSpan(panned(domain, span, 1))} />
          <Button icon="restart" aria-label="Show the whole range" disabled={isWhole} onClick={() => onSpan(domain)} />
        </div>
      </div>
      {remark?.text && remark.range === nameOf(span) && <Notice tone={remark.tone}>{remark.text}</Notice>}
    </>
  );
}
