export { ArenaScene } from "./arena.ts";
export { PointsScene } from "./points.ts";
export { Viewport } from "./viewport.ts";
