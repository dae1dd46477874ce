// Drawing a measurement on the page's canvas, and saving it.
import { download } from "../lib/share.ts";
import { token } from "../lib/theme.ts";
import { csv, draw, type Measurement, type Style, type Units } from "./wasm.ts";

export type Look = Pick<Style, "view" | "units">;

function colour(name: string): [number, number, number] {
  const channel = (start: number) => Number.parseInt(token(name).slice(start, start + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

/** Draws at the canvas's own size, which is `pixelRatio` times its size on the page. */
export function paint(canvas: HTMLCanvasElement, measurement: Measurement, look: Look, pixelRatio: number, hasCaption = false): void {
  const palette = {
    background: colour("--surface"),
    grid: colour("--border"),
    text: colour("--text"),
    muted: colour("--muted"),
    fmath: colour("--series-1"),
    float: colour("--series-2"),
    saturated: colour("--bad"),
  };
  // Mitred corners would spike past the values of a jagged curve.
  const context = canvas.getContext("2d");
  if (context) context.lineJoin = "round";
  draw(canvas, measurement, { ...look, palette, font: token("--sans"), pixelRatio, fontScale: 1, hasCaption });
}

const fileName = ({ request }: Measurement, ending: string) => `fmath-${request.function}-error.${ending}`;

/** A picture that stands alone, with its title and key, at the same size from any screen. */
export function savePng(measurement: Measurement, look: Look): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2200, height: 1040 });
  paint(canvas, measurement, look, 2, true);
  canvas.toBlob((png) => png && download(fileName(measurement, "png"), png));
}

export function saveCsv(measurement: Measurement, units: Units): void {
  download(fileName(measurement, "csv"), new Blob([csv(measurement, units)], { type: "text/csv" }));
}
