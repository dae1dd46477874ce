import type { ComponentChildren } from "preact";
import type { Diff } from "../engine/model.ts";
import { whole } from "../lib/format.ts";
import { setParams, useRoute } from "../lib/router.ts";
import { Card, Icon } from "../ui/index.ts";
import { CaseTable, FieldTable, HeaderTable } from "./tables.tsx";

interface Mismatch {
  key: string;
  title: ComponentChildren;
  /** The devices that differ. */
  who: number[];
  details: ComponentChildren;
}

function listMismatches(diff: Diff, arenaAction: ComponentChildren): Mismatch[] {
  const list: Mismatch[] = [];
  if (diff.headers.length > 0) list.push({ key: "header", title: "Session header", who: [], details: <HeaderTable diff={diff} /> });
  for (const row of diff.operations.filter(({ same }) => !same)) {
    const who = row.agreement.flatMap((agreement, index) => (agreement === "differs" ? [index] : []));
    list.push({ key: row.name, title: <code>{row.name}</code>, who, details: <CaseTable diff={diff} row={row} /> });
  }
  const at = diff.divergence;
  if (at && arenaAction) {
    const details = (
      <>
        <FieldTable diff={diff} at={at} />
        <div class="table-more">{arenaAction}</div>
      </>
    );
    list.push({ key: "arena", title: `Arena, tick ${whole(at.tick)}`, who: at.groups.slice(1).flat(), details });
  }
  return list;
}

const idOf = (key: string) => `mismatch-${key}`;

/** Opens one mismatch and moves there. */
export function showMismatch(key: string): void {
  setParams({ open: key });
  requestAnimationFrame(() => {
    const toggle = document.getElementById(idOf(key));
    toggle?.scrollIntoView({ block: "center" });
    toggle?.focus();
  });
}

/** The headers and operations that differ, one of them open. With `arenaAction`, the arena's divergence too. */
export function Mismatches({ diff, arenaAction }: { diff: Diff; arenaAction?: ComponentChildren }) {
  const list = listMismatches(diff, arenaAction);
  const open = useRoute().params.get("open") ?? list[0]?.key;
  if (list.length === 0) return null;
  return (
    <Card title="Mismatches" note="Each opens to the first input that differs, with every device's result." flush>
      {list.map(({ key, title, who, details }) => (
        <div class="mismatch" key={key}>
          <button type="button" id={idOf(key)} aria-expanded={key === open} onClick={() => setParams({ open: key === open ? "none" : key })}>
            <Icon name="chevron" />
            <strong>{title}</strong>
            <span class="muted">{who.map((index) => diff.devices[index]?.label).join(", ")}</span>
          </button>
          {key === open && details}
        </div>
      ))}
    </Card>
  );
}
