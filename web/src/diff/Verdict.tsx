import type { ComponentChildren } from "preact";
import type { Diff, Finding, Outcome } from "../engine/model.ts";
import { Badge, CopyButton, Icon, type IconName, type Tone } from "../ui/index.ts";
import "./diff.css";

interface VerdictProps {
  tone: Tone;
  icon: IconName;
  title: string;
  /** Says where the finding comes from. */
  badge?: string;
  text: ComponentChildren;
  actions?: ComponentChildren;
  /** Shown in a band underneath. */
  children?: ComponentChildren;
}

export function Verdict({ tone, icon, title, badge, text, actions, children }: VerdictProps) {
  return (
    <section class={`card verdict tone-${tone}`} aria-label="Verdict">
      <div class="verdict-main">
        <span class="verdict-mark">
          <Icon name={icon} />
        </span>
        <div class="verdict-text" aria-live="polite">
          <div class="row">
            <h2>{title}</h2>
            {badge && <Badge tone="accent">{badge}</Badge>}
          </div>
          <p>{text}</p>
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children && <div class="verdict-band">{children}</div>}
    </section>
  );
}

export const LOOKS: Record<Outcome, { tone: Tone; icon: IconName }> = {
  same: { tone: "good", icon: "check" },
  same_where_compared: { tone: "good", icon: "check" },
  incomplete: { tone: "warn", icon: "alert" },
  different: { tone: "bad", icon: "cross" },
};

export function CopyLink({ finding: { link } }: { finding: Finding }) {
  if (link === null) return <span class="muted">Too large for a link</span>;
  return <CopyButton key={link} text={() => link}>Copy link</CopyButton>;
}

export function Notes({ notes, advice }: Pick<Diff, "notes" | "advice">) {
  if (notes.length === 0 && !advice) return null;
  return (
    <ul class="notes">
      {advice && (
        <li>
          <strong>Next:</strong> {advice.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
        </li>
      )}
      {notes.map((note, index) => <li key={index}>{note}</li>)}
    </ul>
  );
}
