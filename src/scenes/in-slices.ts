import type { Work } from "#engine/model/work";
import { nextTask } from "#engine/next-task";

const SLICE_MS = 10;

/** Does a long job with frames in between, while it is wanted. What awaits the result begins in a task of its own too. */
export async function inSlices<Result>(
  work: Work<Result>,
  isWanted: () => boolean,
): Promise<Result | undefined> {
  while (isWanted()) {
    await nextTask();
    const end = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (step.done) return nextTask().then(() => step.value);
  }
  return undefined;
}
