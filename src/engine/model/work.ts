/** A long job that yields wherever it may be put aside, and returns its result. */
export type Work<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
