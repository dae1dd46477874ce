// The `fmath-plots` crate, with types. The shapes are those of `fmath-precision`.
import init, * as plots from "../generated/plots/plots.js";

export { figure, metres } from "../generated/plots/plots.js";
export const load = (module: WebAssembly.Module): Promise<unknown> => init({ module_or_path: module });

export type Units = "raw" | "real";
export type View = "compare" | "signed";

/** Raw inputs, both ends included. */
export interface Span {
  from: number;
  to: number;
}

export interface Quantity {
  typeName: string;
  step: number;
  suffix: string;
}

export interface Spec {
  name: string;
  operation: string;
  axis: string;
  input: Quantity;
  output: Quantity;
  domain: Span;
  drawn?: string;
  isCorrectlyRounded: boolean;
  saturated: Span[];
}

export interface Catalogue {
  specs: [Spec, ...Spec[]];
  margins: Record<"left" | "right" | "top" | "bottom", number>;
  defaultSamples: number;
}

export interface Request {
  function: string;
  span: Span;
  samples: number;
  columns: number;
}

export interface Tally {
  inputs: number;
  saturated: number;
  floatCloser: number;
  pairs: number;
  violations: number;
  fmath: { worstInput?: number };
}

export interface Measurement {
  request: Request;
  total: Tally;
  columns: Tally[];
}

export interface Figures {
  max: number;
  rms: number;
  bias: number;
  worstInput: number;
}

/** The figures are missing if every input saturated. */
export interface Measured {
  measurement: Measurement;
  coverage: string;
  isExhaustive: boolean;
  fmath?: Figures;
  float?: Figures;
}

export interface Style {
  view: View;
  units: Units;
  palette: Record<"background" | "grid" | "text" | "muted" | "fmath" | "float" | "saturated", number[]>;
  font: string;
  pixelRatio: number;
  fontScale: number;
  hasCaption: boolean;
}

export interface Component {
  raw: number;
  value: string;
  trueRaw: string;
  trueValue: string;
  error?: number;
  floatValue: string;
  floatError: number;
}

export interface Detail {
  call: string;
  isSaturated: boolean;
  components: Component[];
}

export interface Comparison {
  name: string;
  method: string;
  fmath: number;
  float: number;
}

export interface World {
  radius: number;
  samples: number;
  comparisons: Comparison[];
  floatFinerWithin: number;
  longestDistance: number;
  longestSquared: number;
}

export interface Neighbour {
  value: string;
  text: string;
}

export interface Stored {
  typeName: string;
  bits: number;
  fields: [name: string, width: number][];
  raw?: number;
  value: string;
  below?: Neighbour;
  above?: Neighbour;
  step: string;
  error: string;
  errorInSteps?: number;
  outcome: "exact" | "rounded" | "wrapped" | "saturated" | "overflowed";
}

export function catalogue(): Catalogue {
  const [specs, margins, defaultSamples] = plots.catalogue();
  return { specs, margins, defaultSamples };
}

export const measure: (request: Request, progress: (fraction: number) => void) => Measured = plots.measure;
export const draw: (canvas: HTMLCanvasElement, measurement: Measurement, style: Style) => void = plots.draw;
export const csv: (measurement: Measurement, units: Units) => string = plots.csv;
export const detail: (name: string, input: number) => Detail = plots.detail;
export const world: (radius: number) => World = plots.world;
/** These two throw an error that says what is wrong with the text. */
export const inspect: (text: string) => Stored[] = plots.inspect;
export const readEnd: (name: string, end: keyof Span, text: string) => { input: number; moved?: "wrapped" | "clamped" } = plots.readEnd;
export interface Lead { side: "fmath" | "f32"; times?: number }
export const lead: (fmath: number, float: number) => Lead | undefined = plots.lead;
