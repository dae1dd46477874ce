// How each type stores a number.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { setParams, useRoute } from "../lib/router.ts";
import { messageOf } from "../lib/serve.ts";
import { Badge, Button, Card, Field, Notice, type Tone } from "../ui/index.ts";
import { figure, inspect, type Neighbour, type Stored } from "./wasm.ts";
import "./inspector.css";

const EXAMPLES = ["0.1", "1/60", "40000", "0x18000", "1 raw"];
const TONES: Record<Stored["outcome"], Tone> = { exact: "good", rounded: "neutral", wrapped: "accent", saturated: "bad", overflowed: "bad" };

const choose = (value: string) => setParams({ value });

function Bits({ bits, fields }: Stored) {
  const digits = bits.toString(2).padStart(32, "0");
  let end = 0;
  const groups = fields.map(([name, width]) => ({ name, digits: digits.slice(end, (end += width)) }));
  return (
    <div class="precision-bits" role="img" aria-label={groups.map((group) => `${group.name} ${group.digits}`).join(", ")}>
      {groups.map((group) => (
        <div key={group.name} style={{ flexGrow: String(group.digits.length) }}>
          <div>{[...group.digits].map((digit, index) => <span key={index} data-bit={digit}>{digit}</span>)}</div>
          <small>{group.name === "sign" ? "±" : group.name}</small>
        </div>
      ))}
    </div>
  );
}

function NeighbourLine({ label, neighbour }: { label: string; neighbour: Neighbour | undefined }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{neighbour ? <button type="button" onClick={() => choose(neighbour.text)}>{neighbour.value}</button> : "none"}</dd>
    </div>
  );
}

function TypeRow({ stored }: { stored: Stored }) {
  const { typeName, bits, raw, errorInSteps } = stored;
  return (
    <div class="precision-type" role="group" aria-label={typeName}>
      <div>
        <div class="row">
          <h3>{typeName}</h3>
          <Badge tone={TONES[stored.outcome]}>{stored.outcome}</Badge>
          <code class="muted">
            {raw !== undefined && `${raw} raw · `}0x{bits.toString(16).padStart(8, "0")}
          </code>
        </div>
        <Bits {...stored} />
      </div>
      <dl>
        <NeighbourLine label="Below" neighbour={stored.below} />
        <div>
          <dt>Stored</dt>
          <dd><strong>{stored.value}</strong></dd>
        </div>
        <NeighbourLine label="Above" neighbour={stored.above} />
        <div>
          <dt>Error</dt>
          <dd>
            {stored.error}
            {errorInSteps !== undefined && <span class="muted"> = {figure(errorInSteps)} of a {stored.step} step</span>}
          </dd>
        </div>
      </dl>
    </div>
  );
}

export function Inspector() {
  const linked = useRoute().params.get("value") ?? "0.1";
  const [draft, setDraft] = useState<string>();
  useEffect(() => setDraft(undefined), [linked]);
  const text = draft ?? linked;
  const lastGood = useRef<Stored[]>([]);
  const problem = useMemo(() => {
    try {
      lastGood.current = inspect(text);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }, [text]);

  return (
    <Card title="Inspector" note="How each type stores a number. The angle types read it as degrees.">
      <div class="precision-entry">
        <Field label="A decimal, a fraction or a raw value">
          <input
            type="text"
            spellcheck={false}
            autocomplete="off"
            autocapitalize="off"
            aria-invalid={problem !== undefined}
            value={text}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onChange={(event) => choose(event.currentTarget.value)}
          />
        </Field>
        <div class="row" role="group" aria-label="Examples">
          {EXAMPLES.map((example) => <Button key={example} variant="quiet" onClick={() => choose(example)}>{example}</Button>)}
        </div>
      </div>
      {problem && <Notice tone="warn">{problem}</Notice>}
      {/* The rows keep their room while the text is being typed, so that the page does not jump. */}
      <div hidden={problem !== undefined && draft === undefined} style={{ visibility: problem ? "hidden" : "visible" }}>
        {lastGood.current.map((stored) => <TypeRow key={stored.typeName} stored={stored} />)}
      </div>
    </Card>
  );
}
