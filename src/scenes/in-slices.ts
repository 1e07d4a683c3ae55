import { nextTask } from "#engine/audio/next-task";
import type { Work } from "#engine/model/work";

const SLICE_MS = 10;

/** Does a long job with frames in between. What awaits the result begins in a task of its own too. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    await nextTask();
    const end = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (step.done) return nextTask().then(() => step.value);
  }
}
