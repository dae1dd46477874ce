import { useLayoutEffect, useState } from "preact/hooks";
import { href, setParams } from "../lib/router.ts";
import { Button, Card, Field, Notice } from "../ui/index.ts";
import { FIELDS, readSettings, type Texts, textsOf } from "./settings.ts";

/** What is typed goes to the address, which has `texts`, only once all of it can be used. */
export function SettingsCard({ texts }: { texts: Texts }) {
  const [typed, setTyped] = useState(texts);
  const [submitted, setSubmitted] = useState(texts);
  useLayoutEffect(() => {
    setTyped(texts);
    setSubmitted(texts);
  }, Object.values(texts));

  function submit(next: Texts) {
    setTyped(next);
    setSubmitted(next);
    if (readSettings(next).mover) setParams(Object.fromEntries(FIELDS.map(({ key, initial }) => [key, next[key] === initial ? null : next[key]])));
  }

  const { refusals } = readSettings(submitted);
  const reset = <Button variant="quiet" onClick={() => submit(textsOf(new URLSearchParams()))}>Reset</Button>;
  return (
    <Card title="Mover" note={<a href={href("docs/mover")}>What it promises</a>} actions={reset}>
      <div class="level-settings">
        {FIELDS.map(({ key, name, unit }) => (
          <Field key={key} label={`${name} (${unit})`}>
            <input
              type="text"
              inputMode="decimal"
              autocomplete="off"
              value={typed[key]}
              aria-invalid={refusals.some(({ keys }) => keys.includes(key))}
              onInput={({ currentTarget }) => setTyped({ ...typed, [key]: currentTarget.value })}
              onChange={({ currentTarget }) => submit({ ...typed, [key]: currentTarget.value })}
            />
          </Field>
        ))}
      </div>
      {refusals.length > 0 && <Notice tone="bad">{refusals.map(({ text }) => text).join(" ")} The mover is unchanged.</Notice>}
    </Card>
  );
}
