import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon.tsx";

type ButtonProps = Omit<ComponentProps<"button">, "class" | "type"> & {
  variant?: "primary" | "plain" | "quiet";
  icon?: IconName;
};

/** With an icon and no children, give it an `aria-label`. */
export function Button({ variant = "plain", icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${variant}${children ? "" : " square"}`} title={rest["aria-label"]} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A label above the one control inside it. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SegmentedProps<T> {
  label: string;
  value: T;
  options: readonly { value: T; label: string }[];
  onChange(value: T): void;
}

/** A choice among a few options, all in view. */
export function Segmented<T extends string | number>({ label, value, options, onChange }: SegmentedProps<T>) {
  return (
    <div class="segmented" role="group" aria-label={label}>
      {options.map((option) => (
        <button type="button" key={option.value} aria-pressed={option.value === value} onClick={() => onChange(option.value)}>
          {option.label}
        </button>
      ))}
    </div>
  );
}

/** Copies a text. Where there is no clipboard, as on a phone over plain HTTP, it shows the text. */
export function CopyButton({ text, children }: { text: () => string | Promise<string>; children: ComponentChildren }) {
  const [copied, setCopied] = useState(false);
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    const value = await text();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      setShown(value);
    }
  }
  return (
    <>
      <Button icon={copied ? "check" : "link"} onClick={copy} aria-live="polite">
        {copied ? "Copied" : children}
      </Button>
      {shown && <input type="text" readOnly aria-label="Text to copy" value={shown} onFocus={(event) => event.currentTarget.select()} />}
    </>
  );
}
