import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";

const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  ...(process.env.PROFILE ? ["v8.execute", "disabled-by-default-v8.cpu_profiler"] : []),
];

/**
 * The tasks of the page's main thread during some work. `own` is the milliseconds for which the thread ran, and
 * `whole` adds its waits. `commit` is the part of `own` that hands a frame to the compositor.
 * The trace is left in `test-results/` for DevTools, with samples if PROFILE is set.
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
  const begin = traceEvents.find((event) => event.args?.data?.message === "begin");
  const named = (wanted) =>
    traceEvents
      .filter(({ name, pid, tid }) => name === wanted && pid === begin.pid && tid === begin.tid)
      .filter(({ ts, dur }) => ts > begin.ts && dur)
      .sort((a, b) => a.ts - b.ts);
  const [frames, commits] = [named("FireAnimationFrame"), named("Commit")];

  return named("RunTask").map(({ ts, dur, tdur = 0 }) => {
    const isWithin = (event) => event.ts >= ts && event.ts < ts + dur;
    const commit = (commits.find(isWithin)?.tdur ?? 0) / 1000;
    return { own: tdur / 1000, whole: dur / 1000, commit, isFrame: frames.some(isWithin) };
  });
}

/** Each frame's time, with that of all the tasks up to the next: timers, storage, sound and the collector. */
export function framesOf(tasks, timeOf) {
  const frames = [];
  for (const task of tasks) {
    if (task.isFrame) frames.push(0);
    if (frames.length > 0) frames[frames.length - 1] += timeOf(task);
  }
  return frames;
}
