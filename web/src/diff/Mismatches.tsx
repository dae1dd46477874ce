import type { ComponentChildren } from "preact";
import { SCENE_TITLES, type Diff, type Divergence, type SceneName } from "../engine/model.ts";
import { whole } from "../lib/format.ts";
import { setParams, useRoute } from "../lib/router.ts";
import { Card, Icon } from "../ui/index.ts";
import { CaseTables, FieldTable, HeaderTable, labelsOf } from "./tables.tsx";

interface Mismatch {
  key: string;
  title: ComponentChildren;
  /** The devices that differ. */
  who: string;
  details: ComponentChildren;
}

/** A tick at which some devices leave the others. */
export interface SceneMismatch {
  scene: SceneName;
  diff: Diff;
  at: Divergence;
  /** The address that shows it in the replay. */
  replay: string;
}

export const partingKey = (scene: SceneName, tick: number): string => `${scene}-${tick}`;

function listMismatches(diff: Diff, partings: SceneMismatch[]): Mismatch[] {
  const list: Mismatch[] = [];
  if (diff.headers.length > 0) list.push({ key: "header", title: "Session header", who: "", details: <HeaderTable diff={diff} /> });
  for (const row of diff.operations.filter(({ same }) => !same)) {
    const who = row.agreement.flatMap((agreement, index) => (agreement === "differs" ? [index] : []));
    list.push({ key: row.name, title: <code>{row.name}</code>, who: labelsOf(diff, who), details: <CaseTables diff={diff} row={row} /> });
  }
  for (const { scene, diff: own, at, replay } of partings) {
    const details = (
      <>
        <FieldTable diff={own} at={at} />
        <div class="table-more">
          <a class="button" href={replay}>
            See this tick in the replay <Icon name="arrow" />
          </a>
        </div>
      </>
    );
    list.push({ key: partingKey(scene, at.tick), title: `${SCENE_TITLES[scene]}, tick ${whole(at.tick)}`, who: labelsOf(own, at.groups.slice(1).flat()), details });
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

/** The headers and operations that differ, and each of `partings`. One is open. */
export function Mismatches({ diff, partings = [] }: { diff: Diff; partings?: SceneMismatch[] }) {
  const list = listMismatches(diff, partings);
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
