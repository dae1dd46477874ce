import type { ComponentChildren } from "preact";
import { Badge } from "../ui/index.ts";
import { errorText, inputText } from "./format.ts";
import { detail, type Component, type Spec, type Units } from "./wasm.ts";

interface Props {
  title: string;
  spec: Spec;
  input: number;
  units: Units;
  action: ComponentChildren;
}

function Line({ label, value, children }: { label: string; value: string; children?: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {value}
        <small>{children}</small>
      </dd>
    </div>
  );
}

/** The exact values at one input. For a vector, those of fmath's worst component. */
export function Readout({ title, spec, input, units, action }: Props) {
  const { call, isSaturated, components } = detail(spec.name, input);
  const size = ({ error = 0 }: Component) => Math.abs(error);
  const worst = components.reduce((a, b) => (size(b) > size(a) ? b : a));
  const axis = components.length > 1 ? ` ${"xyz"[components.indexOf(worst)]}` : "";
  const { error } = worst;
  return (
    <div class="precision-readout" role="group" aria-label="Exact values">
      <div class="precision-readout-title">
        <h3>{title}</h3>
        {isSaturated && <Badge tone="bad">Saturated</Badge>}
        {action}
      </div>
      <dl>
        <Line label={spec.axis} value={inputText(input, spec.input)}>{input} raw</Line>
        <Line label={`True${axis}`} value={worst.trueValue}>{error !== undefined && `${worst.trueRaw} raw`}</Line>
        <Line label={`fmath${axis}`} value={worst.value}>{worst.raw} raw</Line>
        <Line label="Error" value={error === undefined ? "infinite" : `${Number(error.toFixed(12))} raw`}>
          {error !== undefined && errorText(error, spec.output, "real")}
        </Line>
        <Line label={`f32${axis}`} value={worst.floatValue}>
          error {errorText(worst.floatError, spec.output, units)}
          <span>from the truth for its nearest input</span>
        </Line>
      </dl>
      <p>
        <span>In fmath eval</span> <code>{call}</code>
      </p>
    </div>
  );
}
