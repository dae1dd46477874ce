import { waitForMore } from "../files/sets.ts";
import type { Upload } from "../files/uploads.ts";
import { dateAndTime, listed } from "../lib/format.ts";
import { setParams } from "../lib/router.ts";
import { Button, Notice } from "../ui/index.ts";
import { earlierDevices, keyOf, type Plan } from "./plan.ts";

/** Asks whether a lone file belongs with the files before it. */
export function EarlierFiles({ plan, uploads }: { plan: Plan; uploads: Upload[] }) {
  const earlier = earlierDevices(plan, uploads);
  const { set } = plan;
  if (!earlier[0] || set === undefined) return null;
  const bringIn = () => {
    waitForMore(set, earlier);
    setParams({ with: earlier.map(keyOf).join(",") });
  };
  return (
    <div class="notice-wraps">
      <Notice tone="accent" action={<Button variant="primary" onClick={bringIn}>Compare with {earlier.length === 1 ? "it" : "them"}</Button>}>
        Is {plan.chosen[0]?.name} from the same match as {listed(earlier.map(({ name }) => name))}, added {dateAndTime(earlier[0].set)}?
      </Notice>
    </div>
  );
}
