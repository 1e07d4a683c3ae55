import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";

const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  ...(process.env.PROFILE ? ["v8.execute", "disabled-by-default-v8.cpu_profiler"] : []),
];

/**
 * The tasks of the page's main thread during some work. `own` is the milliseconds for which the thread ran, and
 * `whole` adds its waits. The trace is left in `test-results/` for DevTools, with samples if PROFILE is set.
 */
export async function traceTasks(page, name, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  // Starting a trace is itself a long task.
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => console.timeStamp("begin")));
  await work();
  const trace = await browser.stopTracing();
  writeFileSync(test.info().outputPath(`${name.replace(/\W+/g, "-")}.json`), trace);

  const { traceEvents } = JSON.parse(trace.toString());
  const frames = traceEvents.filter((event) => event.name === "FireAnimationFrame");
  const begin = traceEvents.find((event) => event.args?.data?.message === "begin");
  return traceEvents
    .filter((event) => event.name === "RunTask" && event.pid === begin.pid && event.tid === begin.tid)
    .filter(({ ts, dur }) => ts > begin.ts && dur)
    .sort((a, b) => a.ts - b.ts)
    .map(({ ts, dur, tdur = 0 }) => ({
      own: tdur / 1000,
      whole: dur / 1000,
      isFrame: frames.some((frame) => frame.ts >= ts && frame.ts < ts + dur),
    }));
}

/** Each frame's own time, with that of all the tasks up to the next: timers, storage, sound and the collector. */
export function framesOf(tasks) {
  const frames = [];
  for (const { own, isFrame } of tasks) {
    if (isFrame) frames.push(own);
    else if (frames.length > 0) frames[frames.length - 1] += own;
  }
  return frames;
}
