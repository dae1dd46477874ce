// The controls under the plot: what is measured, and how closely.
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../lib/serve.ts";
import { Button, Field, Notice } from "../ui/index.ts";
import { ZOOM_STEP } from "./Chart.tsx";
import { grouped, realText } from "./format.ts";
import { count, FEWEST, panned, zoomed } from "./span.ts";
import { readInput, type Span, type Spec } from "./wasm.ts";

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

export function RangeBar({ spec, span, centre, samples, defaultSamples, onSpan, onSamples }: Props) {
  const [problem, setProblem] = useState<string>();
  useEffect(() => setProblem(undefined), [spec, span.from, span.to]);
  const { domain, input } = spec;
  const isWhole = count(span) === count(domain);
  const choices = [...new Set([defaultSamples, 2 ** 22, 2 ** 26, EVERY_INPUT, samples])].sort((a, b) => a - b);

  function commit(end: keyof Span, text: string) {
    try {
      const typed = { ...span, [end]: readInput(spec.name, text) };
      setProblem(undefined);
      // An end typed beyond the other one sends that to its limit, ready to be typed next.
      onSpan(typed.from <= typed.to ? typed : { ...domain, [end]: typed[end] });
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  const end = (label: string, key: keyof Span) => (
    <End label={label} text={realText(span[key], input) + input.suffix} onCommit={(text) => commit(key, text)} />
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
      {problem && <Notice tone="bad">{problem}</Notice>}
    </>
  );
}
