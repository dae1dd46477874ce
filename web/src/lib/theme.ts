import { Store, useStore } from "./store.ts";

export type Theme = "light" | "dark";

const KEY = "fmath-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const theme = new Store<Theme>("light");

function apply(value: Theme): void {
  document.documentElement.dataset["theme"] = value;
  theme.set(value);
}

function preferred(): Theme {
  try {
    const saved = localStorage.getItem(KEY);
    if (saved === "light" || saved === "dark") return saved;
  } catch {
    // Storage is blocked: follow the system.
  }
  return systemIsDark.matches ? "dark" : "light";
}

apply(preferred());
systemIsDark.addEventListener("change", () => apply(preferred()));

export const useTheme = (): Theme => useStore(theme);

export function chooseTheme(value: Theme): void {
  apply(value);
  try {
    localStorage.setItem(KEY, value);
  } catch {
    // Storage is blocked: the choice lasts for this visit.
  }
}

/** A colour token such as `--accent` as `#rrggbb`, for drawing on a canvas. */
export function token(name: string): string {
  const value = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  // The minifier shortens `#ffffff` to `#fff`.
  return value.replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
}
