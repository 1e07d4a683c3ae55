import { DamagedRun, RunSaver } from "#engine/model/saved-run";
import type { Match } from "#games/match";
import { recordOf, titleOf } from "#games/run-record";
import { putOffAsking } from "#storage/persistence";
import type { RunInProgress } from "#storage/run-records";
import { SavedRuns } from "#storage/saved-runs";
import { counted } from "#ui/format";
import { notify } from "#ui/notices";
import { inSlices } from "./in-slices";
import { loadRest } from "./loading";
import { nameFor } from "./save-result";
import type { Services } from "./services";
import { tryStorage } from "./try-storage";

/** With the time that a write takes, a crash loses under five seconds. */
const SAVE_EVERY_MS = 3000;

/** Each does more than the one before: the second outlasts a page that closes at once, and the third has more snapshots. */
const SAVE = { auto: 0, parting: 1, whole: 2 } as const;

type SaveKind = (typeof SAVE)[keyof typeof SAVE];

/** Saves the run that this tab is playing, and makes sure that no other tab plays it too. */
export class RunKeeper {
  readonly saved: SavedRuns;
  /** Another tab has continued or ended the current run. */
  onTaken: () => void = () => {};
  private readonly tabs = new BroadcastChannel("farside-arcade-runs");
  private readonly savers = new WeakMap<Match, RunSaver>();
  private readonly lastSaves = new WeakMap<Match, { tick: number; kind: SaveKind }>();
  private hasFailed = false;

  constructor(private readonly services: Services) {
    this.saved = new SavedRuns(services.profile, services.scores, (id) => this.tabs.postMessage(id));
    this.tabs.addEventListener("message", ({ data }) => {
      const { match } = services;
      if (!match || match.runId !== data || match.model.decidedWinner() !== null) return;
      match.stopStoring("The run went on in another tab");
      this.onTaken();
    });
  }

  /** Saves a match every few seconds and as the page goes, and once more when `signal` aborts. */
  follow(match: Match, signal: AbortSignal): void {
    if (match.unstored) return;

    if (!this.lastSaves.has(match))
      this.lastSaves.set(match, { tick: match.model.state.tick, kind: SAVE.whole });
    // Making a saver takes a moment. It gets a task of its own, while the game is still fading in.
    setTimeout(() => this.saverOf(match));

    putOffAsking(signal);
    const timer = setInterval(() => this.save(match, SAVE.auto), SAVE_EVERY_MS);
    addEventListener("pagehide", () => this.save(match, SAVE.parting), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.save(match, SAVE.whole);
    });
  }

  /** Call at the tick that decides a match, before its score is stored. */
  end(match: Match): void {
    if (this.saved.hasEnded(match.runId)) match.stopStoring("The run had ended in another tab");
    void tryStorage("The end of your run was not saved", this.saved.end(match.runId));
  }

  giveUp(id: string): Promise<void> {
    return tryStorage("The run's score was not saved", this.saved.giveUp(id));
  }

  /**
   * A saved run as a match, taken from whichever tab has it. If it cannot be continued, this says why. A long run takes
   * a while, and is left alone if the player has moved on by then.
   */
  async open(id: string, isWanted: () => boolean = () => true): Promise<Match | undefined> {
    const { matchOf } = await loadRest();
    // What this tab holds may be older. If storage fails, it is still the best there is.
    await this.services.profile.load().catch(() => {});
    const record = this.saved.find(id);

    try {
      const match = record && (await inSlices(matchOf(record), isWanted));
      if (!isWanted()) return undefined;
      if (!match || this.saved.hasEnded(id))
        return void notify("That run has ended in another tab.", "trouble");

      this.tabs.postMessage(id);
      return match;
    } catch (error) {
      if (!(error instanceof DamagedRun)) throw error;
      return void notify(`${error.message}. Give it up to rank its score.`, "trouble");
    }
  }

  /** A tab that has not played since its last save writes nothing, so it cannot undo another's progress. */
  private save(match: Match, kind: SaveKind): void {
    const last = this.lastSaves.get(match);
    const { tick } = match.model.state;
    if (!last || !match.isContinuable || (last.tick === tick && last.kind >= kind)) return;

    Object.assign(last, { tick, kind });
    const isWhole = kind === SAVE.whole;
    const saver = this.saverOf(match);
    const run = isWhole ? saver.save() : saver.quickSave();
    const saving = this.saved.save(recordOf(match, run, nameFor(match, this.services)), kind === SAVE.auto);
    void this.report(saving.then(tellOfPushedOut), isWhole);
  }

  private saverOf(match: Match): RunSaver {
    const saver = this.savers.get(match) ?? new RunSaver(match.request.game, match.model);
    this.savers.set(match, saver);
    return saver;
  }

  /** In mid-game a failure is told of once, and not every few seconds. */
  private async report(saving: Promise<void>, isPaused: boolean): Promise<void> {
    const isSaved = saving.then(() => true);
    const isNews = isPaused || !this.hasFailed;
    this.hasFailed = !(await (isNews
      ? tryStorage("Your run was not saved", isSaved)
      : isSaved.catch(() => false)));
  }
}

function tellOfPushedOut(records: readonly RunInProgress[]): void {
  for (const record of records)
    notify(
      `Your oldest saved run, of ${titleOf(record)}, made way. It ranks with ${counted(record.standing?.score ?? 0, "point")}.`,
    );
}
