export { ArenaScene } from "./arena.ts";
export { CourseScene } from "./course.ts";
export { PointsScene } from "./points.ts";
export { Viewport } from "./viewport.ts";
