import type { Collection } from "./collection";
import type { Profile } from "./profile";
import { FORMAT_VERSION, latestFirst } from "./records";
import { RUNS, type RunInProgress, type RunRecord, runKey } from "./run-records";
import type { Scores } from "./scores";

export const RUNS_KEPT = 5;
/** Far more than can end while another tab sleeps on one of them. */
const ENDS_KEPT = 200;

/** The runs that wait to be continued. Each ends once, whichever tab ends it. */
export class SavedRuns {
  private readonly records: Collection<RunRecord>;

  constructor(
    profile: Profile,
    private readonly scores: Scores,
    /** Tells other tabs that a run is no longer theirs. */
    private readonly announce: (id: string) => void = (): void => {},
  ) {
    this.records = profile.records(RUNS);
  }

  /** The latest first. */
  all(): RunInProgress[] {
    const open = this.records.all().filter((record) => !record.ended && !this.hasEnded(record.id));
    return latestFirst(open as RunInProgress[]);
  }

  find(id: string | null): RunInProgress | undefined {
    return this.all().find((record) => record.id === id);
  }

  hasEnded(id: string): boolean {
    return this.records.get(runKey({ id, ended: true })) !== undefined;
  }

  /**
   * Where there are too many, those that had hardly begun are given up first, and then the oldest. One that has
   * hardly begun pushes out no other kind. Returns those that had a score to rank with.
   */
  async save(record: RunInProgress, isAutosave = false): Promise<RunInProgress[]> {
    const saving = this.records.put(record, { isAutosave });
    const others = this.all().filter(({ id }) => id !== record.id);
    const byWorth = others.sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)));
    const surplus = byWorth.slice(RUNS_KEPT - 1).filter((other) => isUnderWay(record) || !isUnderWay(other));

    await Promise.all([saving, ...surplus.map(({ id }) => this.giveUp(id))]);
    return surplus.filter(({ standing }) => standing);
  }

  /** It ranks with the score that it had. */
  async giveUp(id: string): Promise<void> {
    const { standing, row } = this.find(id) ?? {};
    const ranking = standing && (row ? this.scores.saveOver(row, standing) : this.scores.save(standing));
    await Promise.all([ranking, this.end(id)]);
  }

  async end(id: string): Promise<void> {
    if (!this.find(id)) return;

    const { records } = this;
    const forgotten = latestFirst(records.all().filter(({ ended }) => ended)).slice(ENDS_KEPT - 1);
    this.announce(id);
    await Promise.all([
      records.put({ version: FORMAT_VERSION, id, date: new Date().toISOString(), ended: true }),
      ...forgotten.map((record) => records.remove(runKey(record))),
    ]);
  }
}

function isUnderWay({ run }: RunInProgress): boolean {
  return run.score !== 0 || run.stageStarts.length > 1;
}
