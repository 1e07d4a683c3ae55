import type { Draft } from "./draft";
import type { SolverJob, SolverNews } from "./solver-worker";
import solverUrl from "./solver-worker?worker-chunk";

/** A test begins once the files have rested for this long, so that a drag does not start one at every step. */
const REST_MS = 120;

/** Has the solver try a draft on another thread, and puts the warnings and the verdict into that draft. */
export class LevelTester {
  private readonly worker = new Worker(solverUrl, { type: "module" });
  private draft: Draft | undefined;
  private id = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly report: (news: SolverNews) => void,
    signal: AbortSignal,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<{ id: number; news: SolverNews }>): void => {
      if (data.id === this.id) this.take(data.news);
    };
    this.worker.onerror = ({ message }: ErrorEvent): void => {
      const text = `The autopilot could not test this: ${message ?? "its code did not load"}.`;
      this.take({ verdict: { isSolved: false, text, route: [], missed: [] } });
    };
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      this.worker.terminate();
    });
  }

  test(draft: Draft): void {
    const job: SolverJob = { id: ++this.id, mode: draft.game.id };
    this.draft = draft;
    this.worker.postMessage(job);
    clearTimeout(this.timer);
    if (draft.errors.length > 0) return;
    this.timer = setTimeout(() => this.worker.postMessage({ ...job, files: draft.files }), REST_MS);
  }

  private take(news: SolverNews): void {
    const { draft } = this;
    if (!draft) return;
    draft.warnings = news.warnings ?? draft.warnings;
    draft.verdict = news.verdict;
    this.report(news);
  }
}
