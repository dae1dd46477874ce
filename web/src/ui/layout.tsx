import type { ComponentChildren } from "preact";

interface HeadedProps {
  title: string;
  /** One line under the title. */
  note?: ComponentChildren;
  /** Controls at the right of the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A view's frame: its `h1`, then its children in a column. */
export function Page({ title, note, actions, children }: HeadedProps) {
  return (
    <div class="page">
      <div class="heading page-heading">
        <div>
          <h1>{title}</h1>
          {note && <p>{note}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A titled panel. `flush` drops the padding, for a table or a canvas. */
export function Card({ title, note, actions, flush, children }: HeadedProps & { flush?: boolean }) {
  return (
    <section class="card" aria-label={title}>
      <div class="heading">
        <div>
          <h2>{title}</h2>
          {note && <p>{note}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children && <div class={flush ? "card-flush" : "card-body"}>{children}</div>}
    </section>
  );
}

/** Lets a wide table scroll sideways, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function Stats({ items }: { items: readonly { label: string; value: ComponentChildren }[] }) {
  return (
    <dl class="stats">
      {items.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
