import type { ComponentChildren } from "preact";
import type { Diff } from "../engine/model.ts";
import { whole } from "../lib/format.ts";
import { href, setParams, useRoute } from "../lib/router.ts";
import { Card, Icon } from "../ui/index.ts";
import { CaseTable, FieldTable, HeaderTable } from "./tables.tsx";

interface Mismatch {
  key: string;
  title: ComponentChildren;
  /** The devices that differ. */
  who: string;
  details: ComponentChildren;
}

export const arenaKey = (tick: number): string => `arena-${tick}`;

const labels = ({ devices }: Diff, indices: number[]) => indices.map((index) => devices[index]?.label).join(", ");

function listMismatches(diff: Diff, arenaDiffs: Diff[]): Mismatch[] {
  const list: Mismatch[] = [];
  if (diff.headers.length > 0) list.push({ key: "header", title: "Session header", who: "", details: <HeaderTable diff={diff} /> });
  for (const row of diff.operations.filter(({ same }) => !same)) {
    const who = row.agreement.flatMap((agreement, index) => (agreement === "differs" ? [index] : []));
    list.push({ key: row.name, title: <code>{row.name}</code>, who: labels(diff, who), details: <CaseTable diff={diff} row={row} /> });
  }
  for (const arena of arenaDiffs) {
    const at = arena.divergence;
    if (!at) continue;
    const details = (
      <>
        <FieldTable diff={arena} at={at} />
        <div class="table-more">
          <a class="button" href={href("replay", { tick: at.tick })}>
            See this tick in the replay <Icon name="arrow" />
          </a>
        </div>
      </>
    );
    list.push({ key: arenaKey(at.tick), title: `Arena, tick ${whole(at.tick)}`, who: labels(arena, at.groups.slice(1).flat()), details });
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

/** The headers and operations that differ, and the divergence of each of `arenaDiffs`. One is open. */
export function Mismatches({ diff, arenaDiffs = [] }: { diff: Diff; arenaDiffs?: Diff[] }) {
  const list = listMismatches(diff, arenaDiffs);
  const open = useRoute().params.get("open") ?? list[0]?.key;
  if (list.length === 0) return null;
  return (
    <Card title="Mismatches" note="Each opens to the first input that differs, with every device's result." flush>
      {list.map(({ key, title, who, details }) => (
        <div class="mismatch" key={key}>
          <button type="button" id={idOf(key)} aria-expanded={key === open} onClick={() => setParams({ open: key === open ? "none" : key })}>
            <Icon name="chevron" />
            <strong>{title}</strong>
            <span class="muted">{who}</span>
          </button>
          {key === open && details}
        </div>
      ))}
    </Card>
  );
}
