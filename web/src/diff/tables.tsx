// What differs, with a column for each device.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CaseDifference, Diff, Divergence, FieldValue, OperationRow } from "../engine/model.ts";
import { listed, whole } from "../lib/format.ts";
import { Button, Scroller } from "../ui/index.ts";
import "./diff.css";

const ROWS_AT_FIRST = 12;

interface Row {
  name: ComponentChildren;
  cells: { content: ComponentChildren; differs: boolean }[];
}

export const labelsOf = ({ devices }: Diff, indices: number[]): string => listed(indices.map((index) => devices[index]!.label));

function DeviceTable({ diff, label, corner, rows }: { diff: Diff; label: string; corner: string; rows: Row[] }) {
  const [showAll, setShowAll] = useState(false);
  return (
    <>
      <Scroller label={label}>
        <table class="table device-table">
          <thead>
            <tr>
              <th scope="col">{corner}</th>
              {diff.devices.map((device, index) => <th scope="col" key={index}>{device.label}</th>)}
            </tr>
          </thead>
          <tbody>
            {(showAll ? rows : rows.slice(0, ROWS_AT_FIRST)).map(({ name, cells }, row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                {cells.map(({ content, differs }, index) => (
                  <td key={index} class={differs ? "mono differs" : "mono"} data-device={diff.devices[index]?.label}>
                    <div>{content ?? <span class="unknown">not recorded</span>}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {!showAll && rows.length > ROWS_AT_FIRST && (
        <div class="table-more">
          <Button onClick={() => setShowAll(true)}>Show all {whole(rows.length)} rows</Button>
        </div>
      )}
    </>
  );
}

/** The 64 bits of a double are more than a number holds, so their last digits would be wrong. */
const shown = (raw: number) => (Number.isSafeInteger(raw) ? String(raw) : raw.toExponential(3));

function fieldCell(value: FieldValue | null): Row["cells"][number] {
  const content = value && (
    <>
      <div>{value.decimal}</div>
      <div class="raw">
        raw {shown(value.raw)} {value.difference !== 0 && <b>{value.difference > 0 ? `+${shown(value.difference)}` : shown(value.difference)}</b>}
      </div>
    </>
  );
  return { content, differs: Boolean(value?.difference) };
}

/** Cells that differ where they are not as on the reference device. */
function textCells(texts: (string | null)[], reference: number): Row["cells"] {
  return texts.map((content) => ({ content, differs: content !== null && content !== texts[reference] }));
}

export function FieldTable({ diff, at }: { diff: Diff; at: Divergence }) {
  const reference = at.groups[0]?.[0] ?? 0;
  const inputs = at.inputs.map(({ player, values }) => ({
    name: <Name of={`player ${player}`}>input</Name>,
    cells: textCells(values.map((raws) => raws && raws.join(" ")), reference),
  }));
  const later = at.fields_tick !== null && at.fields_tick !== at.tick ? `, tick ${whole(at.fields_tick)}` : "";
  const fields = at.fields.map(({ kind, id, field, values }) => ({
    name: <Name of={`${kind} ${id}${later}`}>{field}</Name>,
    cells: values.map(fieldCell),
  }));
  const hashes = { name: <span class="muted">State hash</span>, cells: textCells(at.hashes, reference) };
  return <DeviceTable diff={diff} label="Differing fields" corner="Field" rows={[...inputs, ...fields, hashes]} />;
}

function Name({ of, children }: { of: string; children: string }) {
  return (
    <>
      <div class="mono field-name">{children}</div>
      <div class="muted">{of}</div>
    </>
  );
}

export function HeaderTable({ diff }: { diff: Diff }) {
  const rows = diff.headers.map(({ name, values }) => ({ name: <code>{name}</code>, cells: textCells(values, 0) }));
  return <DeviceTable diff={diff} label="Differing header values" corner="Value" rows={rows} />;
}

function CaseTable({ diff, name, wrong }: { diff: Diff; name: string; wrong: CaseDifference }) {
  const { devices, golden, results } = wrong;
  const cells = results.map((content, device) => ({
    content,
    differs: devices.includes(device) || (content !== null && golden !== null && content !== golden),
  }));
  const who = devices.length > 0 ? `${labelsOf(diff, devices)} first ${devices.length === 1 ? "differs" : "differ"}` : "First differs";
  return (
    <>
      <p class="case-input">
        {who} {wrong.exact ? "at" : "at or soon after"} corpus case {whole(wrong.case)}
        {wrong.call && <code>{wrong.call}</code>}
      </p>
      <DeviceTable diff={diff} label={`Results of ${name}, case ${wrong.case}`} corner="Device" rows={[{ name: "Raw result", cells }]} />
    </>
  );
}

/** Each device's first differing input of an operation, with every device's result for it. */
export function CaseTables({ diff, row }: { diff: Diff; row: OperationRow }) {
  const cases = row.first_difference ? [row.first_difference, ...row.later_differences] : [];
  if (cases.length > 0) return <>{cases.map((wrong, index) => <CaseTable key={index} diff={diff} name={row.name} wrong={wrong} />)}</>;
  const cells = row.hashes.map((hash, device) => ({ content: hash?.slice(0, 16), differs: row.agreement[device] === "differs" }));
  return (
    <>
      <p class="case-input">No report says which input differs: they may come from releases with different cases for this operation.</p>
      <DeviceTable diff={diff} label={`Results of ${row.name}`} corner="Device" rows={[{ name: "Hash", cells }]} />
    </>
  );
}
