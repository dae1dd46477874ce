// The `fmath-plots` crate, with types.
import init, * as plots from "../generated/plots/plots.js";
import type * as model from "./model.generated.ts";

export type * from "./model.generated.ts";
export { figure, metres } from "../generated/plots/plots.js";
export const load = (module: WebAssembly.Module): Promise<unknown> => init({ module_or_path: module });

export const catalogue: () => model.Catalogue = plots.catalogue;
export const measure: (request: model.Request, progress: (fraction: number) => void) => model.Measured = plots.measure;
export const draw: (canvas: HTMLCanvasElement, measurement: model.Measurement, style: model.Style) => void = plots.draw;
export const csv: (measurement: model.Measurement, units: model.Units) => string = plots.csv;
export const detail: (name: model.FunctionName, input: number) => model.Detail = plots.detail;
export const world: (radius: number) => model.World = plots.world;
export const lead: (fmath: number, float: number) => model.Lead | undefined = plots.lead;
/** These two throw an error that says what is wrong with the text. */
export const inspect: (text: string) => model.Stored[] = plots.inspect;
export const readEnd: (name: model.FunctionName, end: model.End, text: string) => model.Reading = plots.readEnd;
