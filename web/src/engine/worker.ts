import init, { benchmark, course_layout, openLink, probe } from "../generated/dashboard/dashboard.js";
import { moduleFromPage, serve, type ReportProgress } from "../lib/serve.ts";
import type { Browser } from "./browser.ts";
import { compareReports, compareTicks, findingOf, inspect } from "./files.ts";
import type { CourseLayout, Finding, Probed, Timing } from "./model.ts";
import { moment, playSession } from "./session.ts";

const tasks = {
  probe({ device, os, runtime }: Browser, progress: ReportProgress): Probed & { milliseconds: number } {
    const began = performance.now();
    const probed: Probed = JSON.parse(probe(device, os, runtime, "arena", undefined, (fraction) => progress(fraction, "Running the corpus, the arena and the course")));
    return { ...probed, milliseconds: performance.now() - began };
  },
  benchmark: (_: undefined, progress: ReportProgress): Timing[] => JSON.parse(benchmark(progress)),
  openLink: ({ value, base }: { value: string; base: string }): Finding => findingOf(openLink(value), base),
  courseLayout: (): CourseLayout => JSON.parse(course_layout()),
  inspect,
  compareReports,
  compareTicks,
  playSession,
  moment,
};

export type EngineTasks = typeof tasks;

serve(tasks, moduleFromPage().then((module) => init({ module_or_path: module })));
